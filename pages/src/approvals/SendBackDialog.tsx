import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Request } from '../api/types';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';

/** Sends a draft back, or refuses a request, with a reason if the GM gives one. */
export function SendBackDialog({ request, onDone }: { request: Request; onDone?(): void }): JSX.Element {
  const table = useTable();
  const [reason, setReason] = useState('');
  const label = request.verb ? 'Refuse it' : 'Send it back';
  const values = { request: request.key, reason: reason.trim() || undefined };
  const finish = (): void => {
    closeDialog();
    onDone?.();
  };
  const footer = (
    <button
      type="button"
      class="primary big"
      onClick={() => act(table, { verb: 'send-back', values }, undefined, finish)}
    >
      {label}
    </button>
  );
  return (
    <Dialog name={label} isShort footer={footer}>
      <p>{request.title}</p>
      <label class="section">
        <b>What should {request.player} know?</b>
        <textarea rows={3} value={reason} onInput={(event) => setReason(event.currentTarget.value)} />
      </label>
    </Dialog>
  );
}

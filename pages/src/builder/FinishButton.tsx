import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { showFailure } from '../offers/act';
import { DoneButton } from '../parts/DoneButton';
import { closeDialog } from '../parts/dialogs';
import type { Draft } from './useDraft';

/** The builder's last button. A player sends the draft in, and the GM's own joins the table at once. */
export function FinishButton({ draft }: { draft: Draft }): JSX.Element {
  const table = useTable();
  const { request } = draft;
  const isDone = table.isGM ? request && request !== table.draftOf(table.seat.name) : request?.stage === 'waiting';
  if (isDone) {
    return <DoneButton class="primary big grow" />;
  }
  const selection = table.isGM ? { verb: 'approve', values: { request: request?.key } } : { verb: 'submit' };
  const finish = async (): Promise<void> => {
    const { cast } = table;
    const refusal = await draft.save();
    if (refusal) {
      return;
    }
    try {
      await table.giveNext(selection);
      if (table.isGM) {
        table.focus.expectNewcomer(cast);
      }
      closeDialog();
    } catch (thrown) {
      showFailure(thrown);
    }
  };
  return (
    <button type="button" class="primary big grow" data-verb={selection.verb} disabled={!request} onClick={finish}>
      {table.isGM ? 'Add to the table' : 'Send to the GM'}
    </button>
  );
}

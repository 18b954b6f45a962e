import './approvals.css';
import type { JSX } from 'preact';
import type { Request } from '../api/types';
import { useTable } from '../live/table';

/** Says how far a request has come, and why it was sent back. */
export function RequestStage({ request }: { request: Request }): JSX.Element {
  const { isGM } = useTable();
  const texts = {
    drafting: 'It is saved, and not sent in yet.',
    waiting: isGM ? 'It waits for you.' : 'It waits for the GM.',
    'sent-back': isGM ? 'It has been sent back.' : 'The GM has sent it back.',
  };
  return (
    <p class={`standing is-${request.stage}`}>
      {texts[request.stage]} {request.reason && <q>{request.reason}</q>}
    </p>
  );
}

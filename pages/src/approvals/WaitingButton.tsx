import './approvals.css';
import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { openDialog } from '../parts/dialogs';
import { classes } from '../parts/words';
import { Requests } from './Requests';

/** Counts what waits for the GM. It is in the top bar, where it is always seen and covers nothing. */
export function WaitingButton(): JSX.Element | null {
  const { requests, isGM } = useTable();
  const waiting = requests.filter((request) => request.stage === 'waiting').length;
  const isSentBack = !isGM && requests.some((request) => request.stage === 'sent-back');
  if (waiting === 0 && !isSentBack) {
    return null;
  }
  return (
    <button
      type="button"
      class={classes('waiting-count', (isGM || isSentBack) && 'calls')}
      data-verb="requests"
      onClick={() => openDialog(<Requests />)}
    >
      {isSentBack ? 'Sent back' : `${waiting} waiting`}
    </button>
  );
}

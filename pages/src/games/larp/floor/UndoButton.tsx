import type { JSX } from 'preact';
import { useTable } from '../../../live/table';
import { showFailure } from '../../../offers/act';

/** Undo, within the thumb's reach. */
export function UndoButton(): JSX.Element {
  const table = useTable();
  return (
    <button type="button" data-verb="undo" onClick={() => table.giveNext({ verb: 'undo' }).catch(showFailure)}>
      Undo
    </button>
  );
}

import './gm.css';
import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { openVerb } from '../offers/act';
import { openDialog } from '../parts/dialogs';
import { Several } from './Several';
import { Sides } from './Sides';
import { seatsDialog } from './seatsDialog';

/** The GM's buttons over the list of characters. */
export function CastTools(): JSX.Element {
  const table = useTable();
  const isEmpty = table.cast.length === 0;
  return (
    <div class="tools tight">
      <button type="button" data-verb="add" onClick={() => openVerb(table, 'add')}>
        Add a character…
      </button>
      {table.verb('encounter') && (
        <button type="button" data-verb="encounter" onClick={() => openVerb(table, 'encounter')}>
          Add foes…
        </button>
      )}
      <button type="button" disabled={isEmpty} onClick={() => openDialog(<Several />)}>
        Several…
      </button>
      <button type="button" disabled={isEmpty} onClick={() => openDialog(<Sides />)}>
        Sides…
      </button>
      <button type="button" onClick={() => openDialog(seatsDialog())}>
        Seats…
      </button>
    </div>
  );
}

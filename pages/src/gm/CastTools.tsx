import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { openVerb } from '../offers/act';

/** The GM's buttons over the list of characters. */
export function CastTools(): JSX.Element {
  const table = useTable();
  return (
    <div class="wrap">
      <button type="button" data-verb="add" onClick={() => openVerb(table, 'add')}>
        Add a character…
      </button>
    </div>
  );
}

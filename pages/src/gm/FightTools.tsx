import type { JSX } from 'preact';
import type { Fight } from '../api/types';
import { useTable } from '../live/table';
import { act } from '../offers/act';

/** The GM's buttons for one fight. */
export function FightTools({ fight }: { fight: Fight }): JSX.Element {
  const table = useTable();
  const values = { who: fight.order?.[0]?.name };
  return (
    <div class="wrap">
      {['round', 'end'].map((verb) => (
        <button key={verb} type="button" data-verb={verb} onClick={() => act(table, { verb, values })}>
          {table.labelOf(verb)}
        </button>
      ))}
    </div>
  );
}

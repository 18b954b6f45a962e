import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { openVerb } from '../offers/act';

/** The GM's buttons on a character's sheet. */
export function CharacterTools({ who }: { who: Fighter }): JSX.Element {
  const table = useTable();
  return (
    <div class="wrap">
      {['hurt', 'heal', 'condition'].map((verb) => (
        <button key={verb} type="button" data-verb={verb} onClick={() => openVerb(table, verb, { who: who.name })}>
          {table.labelOf(verb)}…
        </button>
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { useTable } from '../live/table';
import type { Character } from '../live/useCharacter';
import { openVerb } from '../offers/act';

/** The way to a character's ledger, and for the GM to an award. */
export function Earnings({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const offers = ['ledger', 'award'].flatMap((verb) => table.verb(verb) ?? []);
  return (
    <div class="wrap">
      {offers.map(({ verb, label }) => (
        <button
          key={verb}
          type="button"
          data-verb={verb}
          onClick={() => openVerb(table, verb, { who: character.name })}
        >
          {label}…
        </button>
      ))}
    </div>
  );
}

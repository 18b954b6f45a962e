import type { JSX } from 'preact';
import { useTable } from '../../../live/table';
import type { Character } from '../../../live/useCharacter';
import { openVerb } from '../../../offers/act';
import { Section } from '../../../parts/Section';
import { debtsOf } from '../stores/holdings';

/** What a character owes and is owed. The one who owes offers to settle. */
export function Debts({ character }: { character: Character }): JSX.Element | null {
  const table = useTable();
  const debts = debtsOf(character.sheet);
  if (debts.length === 0) {
    return null;
  }
  const settle = (target: string): void => openVerb(table, 'trade', { who: character.name, target, settle: true });
  return (
    <Section name="Debts">
      {debts.map(({ other, owes, goods }, index) => (
        <div key={index} class="row">
          <p class="grow">
            {owes ? 'Owes' : 'Is owed by'} <b>{other}</b> for {goods}.
          </p>
          {owes && table.find(other) && (
            <button type="button" aria-label={`Settle with ${other}`} data-verb="trade" onClick={() => settle(other)}>
              Settle…
            </button>
          )}
        </div>
      ))}
    </Section>
  );
}

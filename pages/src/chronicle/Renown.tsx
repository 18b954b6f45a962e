import type { JSX } from 'preact';
import type { Group } from '../api/types';
import { useTable } from '../live/table';
import type { Character } from '../live/useCharacter';
import { detailsOf, itemOf } from '../live/useCharacter';
import { paramOf, useOffer } from '../live/useOffer';
import { act } from '../offers/act';
import { needsApproval } from '../offers/figures';
import { Tile } from '../parts/Tile';
import { numberOf, progressOf } from './details';
import { ProgressBar } from './ProgressBar';

/** Each kind of Renown on its way to a permanent point, and what the next rank lacks. */
export function Renown({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const { sheet, name: who } = character;
  const virtues = detailsOf(sheet, 'renown');
  const { offer } = useOffer(virtues.length > 0 ? { verb: 'advance', values: { who } } : null);
  const next = detailsOf(sheet, 'next-rank')[0];
  const lacking = itemOf(next, 'lacking')?.value;

  const step = (what: string | undefined, deed: string, asked: string): JSX.Element | undefined => {
    const choice = paramOf(offer, 'what')?.choices?.find(({ value, barred }) => value === what && !barred);
    const take = (): Promise<void> => act(table, { verb: 'advance', values: { who, what } }, choice);
    return choice && <Tile label={needsApproval(choice) ? asked : deed} help={choice.help} onTap={take} />;
  };
  const virtue = (group: Group): JSX.Element => (
    <div key={group.title} class="section">
      <ProgressBar
        name={`${group.title}: ${numberOf(group, 'permanent')} permanent`}
        progress={progressOf(group, 'temporary')}
      />
      {step(itemOf(group, 'virtue')?.word, `Hold the rite for ${group.title}`, `Ask for the rite for ${group.title}`)}
    </div>
  );
  return (
    <>
      {virtues.length > 0 && <small>Each bar is temporary Renown, toward the next permanent point.</small>}
      {virtues.map(virtue)}
      {next && (
        <p>
          <b>The rank of {next.title}</b> takes {lacking ?? 'only a challenge'}.
        </p>
      )}
      {next && step('rank', 'The challenge is won', `Ask to challenge for ${next.title}`)}
    </>
  );
}

import type { JSX } from 'preact';
import { numberOf } from '../../../chronicle/details';
import { Earnings } from '../../../chronicle/Earnings';
import { Renown } from '../../../chronicle/Renown';
import { useTable } from '../../../live/table';
import { type Character, detailsOf } from '../../../live/useCharacter';
import { openVerb } from '../../../offers/act';

/** What a character has earned over the year, and the way to spend it. */
export function ExperienceTab({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const xp = numberOf(detailsOf(character.sheet, 'identity')[0], 'xp');
  const spend = (): void => openVerb(table, 'advance', { who: character.name });
  return (
    <>
      <div class="row">
        <p class="grow">
          Unspent XP: <b>{xp}</b>
        </p>
        <button type="button" data-verb="advance" onClick={spend}>
          Spend XP…
        </button>
      </div>
      <Renown character={character} />
      <Earnings character={character} />
    </>
  );
}

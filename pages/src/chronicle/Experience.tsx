import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { detailsOf, useCharacter } from '../live/useCharacter';
import { numberOf } from './details';

/** How much experience a character has to spend. It keeps its line while the sheet is on its way. */
export function Experience({ who }: { who: Fighter }): JSX.Element {
  const sheet = useCharacter(who)?.sheet;
  const xp = sheet && numberOf(detailsOf(sheet, 'identity')[0], 'xp');
  return (
    <p>
      Unspent XP: <b>{xp}</b>
    </p>
  );
}

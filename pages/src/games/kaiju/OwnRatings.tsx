import type { JSX } from 'preact';
import type { Fighter } from '../../api/types';
import { useCharacter } from '../../live/useCharacter';
import { specializationText } from './sheet';

/** What a character rolls for each of some specializations, in their present form. */
export function OwnRatings({ who, ratings }: { who: Fighter; ratings: string[] }): JSX.Element {
  const sheet = useCharacter(who)?.sheet;
  const texts = ratings.flatMap((rating) => (sheet && specializationText(sheet, rating)) ?? []);
  return <small class="stake">{texts.join(' ')}</small>;
}

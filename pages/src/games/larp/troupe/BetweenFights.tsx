import type { JSX } from 'preact';
import { Tabbed } from '../../../chronicle/Tabbed';
import { type Character, detailsOf } from '../../../live/useCharacter';
import { Background, backgroundKeys } from './Background';
import { ExperienceTab } from './ExperienceTab';

/** The keys of the sheet's groups that these tabs stand for. */
export const troupeKeys = [...backgroundKeys, 'renown', 'ledger'];

/** One line of tabs for the part of a sheet that matters between fights. */
export function BetweenFights({ character }: { character: Character }): JSX.Element {
  const hasRenown = detailsOf(character.sheet, 'renown').length > 0;
  const parts = [
    { name: hasRenown ? 'XP and Renown' : 'XP', Part: ExperienceTab },
    { name: 'Backgrounds and more', Part: Background },
  ];
  return <Tabbed name="Between fights" character={character} parts={parts} startsShut />;
}

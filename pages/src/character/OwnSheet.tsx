import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { useCharacter } from '../live/useCharacter';
import { Portrait } from './Portrait';

/** The game's screen for a character that the seat plays. */
export function OwnSheet({ who }: { who: Fighter }): JSX.Element {
  const { Screen } = useTable().game;
  const character = useCharacter(who);
  return character ? <Screen character={character} /> : <Portrait who={who} />;
}

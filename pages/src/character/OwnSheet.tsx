import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { useCharacter } from '../live/useCharacter';
import { useKeptSheet } from '../live/useKeptSheet';
import { openDialog } from '../parts/dialogs';
import { GearDialog } from './GearDialog';
import { Portrait } from './Portrait';

/** The game's screen for a character that the seat plays. */
export function OwnSheet({ who }: { who: Fighter }): JSX.Element {
  const { Screen } = useTable().game;
  const character = useCharacter(who);
  useKeptSheet(character?.sheet);
  if (!character) {
    return <Portrait who={who} />;
  }
  return (
    <>
      <Screen character={character} />
      <button type="button" onClick={() => openDialog(<GearDialog id={who.id} />)}>
        Gear and notes…
      </button>
    </>
  );
}

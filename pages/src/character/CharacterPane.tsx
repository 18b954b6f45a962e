import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { Chip } from '../parts/Chip';
import { OwnSheet } from './OwnSheet';
import { Portrait } from './Portrait';

/** The chosen character's screen. A player with several characters can switch between them here. */
export function CharacterPane({ who }: { who: Fighter | undefined }): JSX.Element {
  const table = useTable();
  if (!who) {
    return (
      <p class="empty">{table.isGM ? 'Nobody is here yet.' : 'You have no character yet. Ask your GM for one.'}</p>
    );
  }
  const canSwitch = !table.isGM && table.played.some((own) => own.id !== who.id);
  return (
    <>
      {canSwitch && (
        <div class="wrap">
          {table.played.map((own) => (
            <Chip key={own.id} isOn={own.id === who.id} onTap={() => table.focus.showSheet(own.id)}>
              {own.name}
            </Chip>
          ))}
        </div>
      )}
      {table.plays(who) ? <OwnSheet who={who} /> : <Portrait who={who} summary="You see only what anyone can." />}
    </>
  );
}

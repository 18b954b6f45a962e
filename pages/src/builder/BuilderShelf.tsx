import type { JSX } from 'preact';
import { Shelf } from '../desk/Shelf';
import { useTable } from '../live/table';
import { VerbTile } from '../offers/VerbTile';
import { closeDialog } from '../parts/dialogs';

/** The menu's way into the builder, in a game that has one. */
export function BuilderShelf(): JSX.Element | null {
  const table = useTable();
  const offer = table.verb('build');
  if (!offer) {
    return null;
  }
  const draft = table.draftOf(table.seat.name);
  const help = draft ? `Go on with ${draft.title}.` : 'Step by step, by the rules of creation.';
  return (
    <Shelf name="A new character">
      <VerbTile offer={{ ...offer, help }} onTap={closeDialog} />
    </Shelf>
  );
}

import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { openVerb } from '../offers/act';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { SceneCard } from './SceneCard';
import { WhereTo } from './WhereTo';

/** The open scenes. A storyteller manages them here, and a player goes to another. */
export function SceneList(): JSX.Element {
  const table = useTable();
  if (!table.isGM) {
    return <WhereTo />;
  }
  const openAnother = (): void => {
    closeDialog();
    openVerb(table, 'open-scene');
  };
  const footer = (
    <button type="button" class="big" data-verb="open-scene" onClick={openAnother}>
      Open another scene…
    </button>
  );
  return (
    <Dialog name="Scenes" footer={footer}>
      {table.scenes.map((scene) => (
        <SceneCard key={scene.key} scene={scene} />
      ))}
      {table.scenes.length === 0 && <p class="empty">Everyone is in one scene.</p>}
    </Dialog>
  );
}

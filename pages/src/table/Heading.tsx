import type { JSX } from 'preact';
import { WaitingButton } from '../approvals/WaitingButton';
import { Desk } from '../desk/Desk';
import { useTable } from '../live/table';
import { showFailure } from '../offers/act';
import { openDialog } from '../parts/dialogs';
import { TopBar } from '../parts/TopBar';
import { SceneButton } from '../scenes/SceneButton';
import { Facts } from './Facts';

export function Heading(): JSX.Element {
  const table = useTable();
  // Undo means the same whatever the screen shows, so each of several quick taps counts.
  const undo = (): Promise<unknown> => table.giveNext({ verb: 'undo' }).catch(showFailure);
  const hasScenes = table.scenes.length > 0;
  return (
    <TopBar>
      <h1 class={hasScenes ? 'unseen' : 'grow'}>
        {table.view.name} <small>{table.seat.name}</small>
      </h1>
      {hasScenes && <SceneButton />}
      <div class="wide-only">
        <Facts />
      </div>
      <WaitingButton />
      <button type="button" class="quiet" title="Take back your last action" data-verb="undo" onClick={undo}>
        Undo
      </button>
      <button type="button" class="quiet wide-only" onClick={() => openDialog(<Desk />)}>
        {table.isGM ? 'GM’s desk' : 'Menu'}
      </button>
    </TopBar>
  );
}

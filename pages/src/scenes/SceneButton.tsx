import './scenes.css';
import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { openDialog } from '../parts/dialogs';
import { listOf } from '../parts/words';
import { SceneList } from './SceneList';
import { titleOf } from './scenes';

/** Says in the top bar which scene the seat follows, and leads to the others. */
export function SceneButton(): JSX.Element {
  const table = useTable();
  const followed = table.scenes.filter((scene) => scene.followed);
  return (
    <button type="button" class="scene-button" onClick={() => openDialog(<SceneList />)}>
      <b>{listOf(followed.map(titleOf))}</b> <small>{`${table.seat.name} · ${table.scenes.length} scenes`}</small>
    </button>
  );
}

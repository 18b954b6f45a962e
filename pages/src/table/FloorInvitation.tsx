import './FloorInvitation.css';
import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { Tile } from '../parts/Tile';
import { habit, hasFloor, leaveFloor, openFloor } from './floor';

/** Tells a GM of the floor in their first fight, until they have chosen how to run it. */
export function FloorInvitation(): JSX.Element | null {
  const table = useTable();
  if (!hasFloor(table) || habit.value !== null) {
    return null;
  }
  return (
    <div class="row floor-invitation">
      <Tile
        class="primary"
        label="Run it on the floor"
        help="Players throw by hand, and you tap the result."
        onTap={() => openFloor(table)}
      />
      <button type="button" class="quiet" onClick={() => leaveFloor(table)}>
        No, thanks
      </button>
    </div>
  );
}

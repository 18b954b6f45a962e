import type { JSX } from 'preact';
import type { Fight, Fighter } from '../../../api/types';
import { useTable } from '../../../live/table';
import { Track } from '../../../parts/Track';
import { Cues } from '../../../questions/Cues';
import { leaveFloor } from '../../../table/floor';
import { poolText } from './fighters';
import { News } from './News';

interface Props {
  fight: Fight;
  title: string;
  actor?: Fighter;
  weapon?: string;
}

/** The top of the floor, which is mostly for reading: who acts, with what, and what has just happened. */
export function FloorHeader({ fight, title, actor, weapon }: Props): JSX.Element {
  const table = useTable();
  const state = actor ? [poolText(actor, 'rage'), ...(actor.conditions ?? [])] : [];
  return (
    <>
      <header class="floor-head">
        <div class="grow" aria-live="polite">
          <p>{fight.stage}</p>
          <h2>
            <b>{title}</b> {weapon && <span>with {weapon}</span>}
          </h2>
          <p>
            <Track boxes={actor?.track} /> {state.filter(Boolean).join(' · ')}
          </p>
        </div>
        <button type="button" title="Snarl asks each player, and throws" onClick={() => leaveFloor(table)}>
          Ask in full
        </button>
      </header>
      <News />
      <Cues />
    </>
  );
}

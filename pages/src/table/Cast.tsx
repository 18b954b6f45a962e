import './Cast.css';
import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { CastTools } from '../gm/CastTools';
import { FightTools } from '../gm/FightTools';
import { useTable } from '../live/table';
import { Elsewhere } from '../scenes/Elsewhere';
import { CastRow } from './CastRow';
import { Facts } from './Facts';

/** Everyone at a glance: each fight's order, and then the rest. */
export function Cast({ chosen }: { chosen: Fighter | undefined }): JSX.Element {
  const table = useTable();
  const others = table.present.filter((who) => !table.fightOf(who));
  const place = table.scenes.length > 0 ? 'In this scene' : 'At the table';
  const rows = (cast: Fighter[]): JSX.Element => (
    <ul class="glances">
      {cast.map((who) => (
        <CastRow key={who.id} who={who} isChosen={who.id === chosen?.id} />
      ))}
    </ul>
  );
  return (
    <>
      {/* With no fight on, the bar at the top has the facts. */}
      {table.fights.length > 0 && (
        <div class="narrow-only">
          <Facts />
        </div>
      )}
      {table.isGM && <CastTools />}
      {table.fights.map((fight, index) => (
        <div key={index} class="section">
          <h2>{fight.stage}</h2>
          {fight.ground && <p class="hint">{fight.ground.join(', ')}</p>}
          {table.isGM && <FightTools fight={fight} />}
          {rows(fight.order ?? [])}
        </div>
      ))}
      {others.length > 0 && (
        <div class="section">
          <h2>{table.fights.length > 0 ? 'Not fighting' : place}</h2>
          {rows(others)}
        </div>
      )}
      <Elsewhere rows={rows} />
    </>
  );
}

import type { JSX } from 'preact';
import type { Fight, Fighter } from '../../../api/types';
import { namesOf } from '../../../gm/cast';
import { useTable } from '../../../live/table';
import { useRemembered } from '../../../live/useRemembered';
import { act } from '../../../offers/act';
import { classes, toggled } from '../../../parts/words';
import { FighterButton } from './FighterButton';
import { FloorHeader } from './FloorHeader';
import { poolText } from './fighters';
import { UndoButton } from './UndoButton';

/** With more who could be in than this, they stand three to a row. */
const mostLarge = 8;

interface Ticks {
  round: number;
  pass: number;
  ids: string[];
}

/** The one card of a Rage round. Those who were in for the one before it start ticked. */
export function RollCall({ fight }: { fight: Fight }): JSX.Element {
  const table = useTable();
  const { round, pass = 0 } = fight;
  const [ticks, setTicks] = useRemembered<Ticks>('in for Rage');
  const ticked = ticks?.round === round && ticks.pass <= pass ? ticks.ids : [];
  const callable = (fight.order ?? []).filter((who) => fight.callable?.includes(who.id));
  const takingPart = callable.filter((who) => ticked.includes(who.id));
  const tick = (ids: string[]): void => setTicks({ round, pass, ids });
  const call = (fighters: Fighter[]): Promise<void> => {
    const remember = (): void => tick(fighters.map((who) => who.id));
    const mustNameFight = fighters.length === 0 && table.fights.length > 1;
    const values = mustNameFight ? { 'fight-of': fight.order?.[0]?.name } : { in: namesOf(fighters) };
    return act(table, { verb: 'rage-round', values }, undefined, remember);
  };
  return (
    <>
      <FloorHeader fight={fight} title="Who is in?" />
      <div class="floor-body" data-param="in">
        <div class={classes('floor-grid foes', callable.length <= mostLarge && 'large')}>
          {callable.map((who) => (
            <FighterButton
              key={who.id}
              who={who}
              note={poolText(who, 'rage')}
              isOn={takingPart.includes(who)}
              onTap={() => tick(toggled(ticked, who.id))}
            />
          ))}
        </div>
        <h3>Tick all who take a Rage action</h3>
      </div>
      <div class="floor-tools">
        <UndoButton />
        <button type="button" onClick={() => tick(callable.map((who) => who.id))}>
          Tick all
        </button>
        <button type="button" onClick={() => call([])}>
          Nobody
        </button>
        <button
          type="button"
          class="primary"
          data-verb="rage-round"
          disabled={takingPart.length === 0}
          onClick={() => call(takingPart)}
        >
          Go with {takingPart.length}
        </button>
      </div>
    </>
  );
}

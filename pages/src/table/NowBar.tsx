import './NowBar.css';
import type { JSX } from 'preact';
import type { Fight, Fighter } from '../api/types';
import { type Table, useTable } from '../live/table';
import { classes } from '../parts/words';
import { factText } from './Facts';
import { hasFloor, openFloor } from './floor';
import { MoveOn } from './MoveOn';
import { declaringText, goingIn, goText, interludeText, stillDeclaring, waitingText } from './now';
import { Ready } from './Ready';

/** The line under the stage while the go is nobody's. */
function cueOf(table: Table, fight: Fight): string {
  const isDeclaring = fight.phase === 'declarations' && table.verb('ready') !== undefined;
  if (table.isGM) {
    return isDeclaring ? declaringText(fight) : '';
  }
  if (fight.roll_call) {
    return 'Tell the GM if you are in';
  }
  return isDeclaring && stillDeclaring(fight).some((who) => table.plays(who))
    ? 'Declare, then tap Ready'
    : 'Waiting for the GM';
}

/** Whose go it is and who is waited for. It is always in view, and always of one height. */
export function NowBar({ chosen }: { chosen: Fighter | undefined }): JSX.Element {
  const table = useTable();
  const fight = (chosen && table.fightOf(chosen)) ?? table.fights[0];
  const going = goingIn(fight, table.isGM);
  const own = table.isGM ? [] : (table.view.plays ?? []);
  const waiting = waitingText(table.questions, own);
  const others = table.fights.filter((other) => other !== fight);
  const interlude = interludeText(fight, others, table.questions, table.feed.entries);
  const isRolling = interlude !== '';
  const title = fight && !going ? fight.stage : goText(fight, own);
  const inFight = fight && (going ? fight.stage : cueOf(table, fight));
  const otherwise = inFight ?? table.view.facts?.map(factText).join(' · ');
  return (
    <section class={classes('now', !isRolling && going && own.includes(going.name) && 'own')} aria-label="Now">
      <p class="grow" aria-live="polite">
        <b>{interlude || title}</b> <span class={classes(waiting && 'waiting')}>{waiting || otherwise}</span>
      </p>
      {hasFloor(table) && (
        <button type="button" class="wide-only" onClick={() => openFloor(table)}>
          Floor
        </button>
      )}
      {!isRolling && <MoveOn fight={fight} />}
      {!isRolling && fight && !going && !table.isGM && <Ready fight={fight} />}
    </section>
  );
}

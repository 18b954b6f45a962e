import './NowBar.css';
import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { classes } from '../parts/words';
import { factText } from './Facts';
import { MoveOn } from './MoveOn';
import { goText, waitingText } from './now';

/** Whose go it is and who is waited for. It is always in view, and always of one height. */
export function NowBar({ chosen }: { chosen: Fighter | undefined }): JSX.Element {
  const table = useTable();
  const fight = (chosen && table.fightOf(chosen)) ?? table.fights[0];
  const going = fight?.order?.find((who) => who.go);
  const own = table.isGM ? [] : (table.view.plays ?? []);
  const waiting = waitingText(table.questions, own);
  const playersCue = fight?.phase === 'declarations' ? 'Declare now, before the GM begins' : 'Waiting for the GM';
  const whileNobodyGoes = table.isGM ? '' : playersCue;
  const inFight = going ? fight?.stage : whileNobodyGoes;
  const otherwise = fight ? inFight : table.view.facts?.map(factText).join(' · ');
  return (
    <section class={classes('now', going && own.includes(going.name) && 'own')} aria-label="Now">
      <p class="grow" aria-live="polite">
        <b>{goText(fight, own)}</b> <span class={classes(waiting && 'waiting')}>{waiting || otherwise}</span>
      </p>
      <MoveOn fight={fight} />
    </section>
  );
}

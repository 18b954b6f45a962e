import './Checklist.css';
import './gm.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isPocket } from '../app/site';
import { Import } from '../desk/import/Import';
import { useTable } from '../live/table';
import { openVerb } from '../offers/act';
import { openDialog } from '../parts/dialogs';
import { classes } from '../parts/words';
import { Seats } from './Seats';
import { Sides } from './Sides';
import { progressOf } from './steps';
import { useSeats } from './useSeats';

/** The steps of the guide. It explains them on an empty table, and shrinks to one line over a sheet. */
export function Checklist({ onEnd }: { onEnd(): void }): JSX.Element | null {
  const table = useTable();
  const { seats } = useSeats();
  const { characters, sides, invitations } = progressOf(table.cast, seats ?? []);
  const isFinished = sides && (invitations || isPocket);
  useEffect(() => {
    if (isFinished) {
      onEnd();
    }
  }, [isFinished]);
  // A table that may well be finished must not flash the guide while its seats are read.
  if (isFinished || (sides && !seats)) {
    return null;
  }

  const add = (): void => openVerb(table, 'add');
  const openImport = (): void => openDialog(<Import />);
  const openSides = (): void => openDialog(<Sides />);
  const openSeats = (): void => openDialog(<Seats />);
  const mark = (step: number, isDone: boolean): JSX.Element => (
    <span class={classes('mark', isDone && 'done')} aria-hidden="true" data-mark={isDone ? '✓' : step} />
  );
  const brief = (step: number, label: string, isDone: boolean, onTap: () => void): JSX.Element => (
    <button type="button" onClick={onTap}>
      {mark(step, isDone)} {label}
      <span class="unseen">: {isDone ? 'done' : 'to do'}</span>
    </button>
  );
  return (
    <section class={classes('panel guide', !characters && 'whole')} aria-label="Set up your table">
      <div class="row">
        <h2 class="grow">Set up your table</h2>
        {characters && (
          <button type="button" class="quiet" onClick={openImport}>
            Import…
          </button>
        )}
        <button type="button" class="quiet" aria-label="Dismiss the guide" onClick={onEnd}>
          ✕
        </button>
      </div>
      {characters ? (
        <div class="tools">
          <button type="button" onClick={add}>
            {mark(1, true)} Add more<span class="unseen"> characters</span>
          </button>
          {brief(2, 'Sides', sides, openSides)}
          {!isPocket && brief(3, 'Invitations', invitations, openSeats)}
        </div>
      ) : (
        <ol>
          <li>
            {mark(1, false)} <b>Add the characters</b>
            <p class="hint">
              Make the players’ characters and their foes here, paste their stat blocks, or bring in a file.
            </p>
            <div class="wrap">
              <button type="button" class="primary" onClick={add}>
                Add a character…
              </button>
              <button type="button" onClick={openImport}>
                Paste or import…
              </button>
            </div>
          </li>
          <li>
            {mark(2, false)} <b>Put them on sides</b>
            <p class="hint">That is how Snarl tells friend from foe in a fight.</p>
          </li>
          {!isPocket && (
            <li>
              {mark(3, invitations)} <b>Invite your players</b>
              <p class="hint">
                Each scans a code, and has their sheet on their own phone.
                {table.verb('build') && ' They can also make their own characters there.'}
              </p>
              <div class="wrap">
                <button type="button" onClick={openSeats}>
                  Invitations…
                </button>
              </div>
            </li>
          )}
        </ol>
      )}
    </section>
  );
}

import './Sides.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { showFailure } from '../offers/act';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { capital, classes, count } from '../parts/words';
import { distinct, isOn, sidesOf, sidesToOffer } from './cast';
import { NewSide } from './NewSide';

/** Puts everyone on sides, with one tap for each. */
export function Sides(): JSX.Element {
  const table = useTable();
  // A side keeps its buttons when its last member leaves it, so that none moves.
  const [named, setNamed] = useState(sidesToOffer(table.cast));
  const sides = distinct([...named, ...sidesOf(table.cast)]);
  const sideless = table.cast.filter((who) => !who.side);
  // A side means the same whatever the screen shows, so each of several quick taps counts.
  const put = (cast: Fighter[], side: string): Promise<unknown> =>
    table.giveNext({ verb: 'set', values: { who: cast.map((who) => who.name), keys: { side } } }).catch(showFailure);

  const row = (key: string, name: string, cast: Fighter[]): JSX.Element => {
    const isAllOn = (side: string): boolean => cast.length > 0 && cast.every((who) => isOn(who, side));
    return (
      <li key={key} class="side-row">
        <b class={classes(cast.length > 0 && cast.every((who) => who.down) && 'fallen')}>{name}</b>
        <span class="wrap">
          {sides.map((side) => (
            <button
              key={side}
              type="button"
              class="chip"
              aria-label={`${name}: ${capital(side)}`}
              aria-pressed={isAllOn(side)}
              disabled={cast.length === 0}
              onClick={() => put(cast, isAllOn(side) ? '' : side)}
            >
              {capital(side)}
            </button>
          ))}
        </span>
      </li>
    );
  };
  const done = (
    <>
      <small aria-live="polite">
        {sideless.length > 0
          ? `${count(sideless.length, 'character has', 'characters have')} no side.`
          : 'Everyone has a side.'}
      </small>
      <button type="button" class="primary big" onClick={closeDialog}>
        Done
      </button>
    </>
  );
  return (
    <Dialog name="Sides" footer={done}>
      <p class="hint">Those on one side are allies. Each tap is saved at once.</p>
      <ul>
        {table.cast.map((who) => row(who.id, who.name, [who]))}
        {row('the rest', 'All with no side', sideless)}
      </ul>
      <NewSide submit="Add the side" onName={(side) => setNamed([...named, side])} />
    </Dialog>
  );
}

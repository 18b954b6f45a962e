import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { capital, listOf } from '../parts/words';
import { sidesToOffer } from './cast';
import { NewSide } from './NewSide';

/** Puts some characters on one side. */
export function SideDialog({ names }: { names: string[] }): JSX.Element {
  const table = useTable();
  const put = (side: string): Promise<void> =>
    act(table, { verb: 'set', values: { who: names, keys: { side } } }, undefined, closeDialog);
  return (
    <Dialog name="Put on a side" isShort>
      <p class="hint">{listOf(names)}</p>
      <div class="wrap">
        {sidesToOffer(table.cast).map((side) => (
          <button key={side} type="button" onClick={() => put(side)}>
            {capital(side)}
          </button>
        ))}
        <button type="button" class="quiet" onClick={() => put('')}>
          No side
        </button>
      </div>
      <NewSide submit="Put them on it" onName={put} />
    </Dialog>
  );
}

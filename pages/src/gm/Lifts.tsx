import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { closeDialog } from '../parts/dialogs';
import { title } from '../parts/words';
import { distinct } from './cast';

/** A button to lift each condition and effect that any of some characters bears. It closes its dialog. */
export function Lifts({ names }: { names: string[] }): JSX.Element | null {
  const table = useTable();
  const statuses = names.flatMap((name) => table.find(name)?.statuses ?? []);
  const borne = statuses.filter(({ kind }) => kind === 'condition' || kind === 'effect');
  if (borne.length === 0) {
    return null;
  }
  const lift = (what: string): Promise<void> =>
    act(table, { verb: 'dispel', values: { who: names, what } }, undefined, closeDialog);
  return (
    <div class="wrap">
      {distinct(borne.flatMap((status) => status.of ?? [])).map((what) => (
        <button key={what} type="button" onClick={() => lift(what)}>
          Lift {title(what)}
        </button>
      ))}
    </div>
  );
}

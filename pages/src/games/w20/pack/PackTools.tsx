import type { JSX } from 'preact';
import { useTable } from '../../../live/table';
import { act, openVerb } from '../../../offers/act';
import type { Totem } from './totem';

/** The GM's buttons for one pack. */
export function PackTools({ pack, totem }: { pack: string; totem?: Totem }): JSX.Element {
  const table = useTable();
  const verb = totem?.isSuspended ? 'atone' : 'break-ban';
  return (
    <div class="wrap">
      <button type="button" data-verb="pack" onClick={() => openVerb(table, 'pack', { pack })}>
        Change the pack…
      </button>
      {totem && (
        <button key={verb} type="button" data-verb={verb} onClick={() => act(table, { verb, values: { pack } })}>
          {table.labelOf(verb)}
        </button>
      )}
    </div>
  );
}

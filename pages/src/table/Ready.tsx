import type { JSX } from 'preact';
import type { Fight } from '../api/types';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { stillDeclaring } from './now';

/** A player's way to tell the GM that declaring is done. One who plays several says so for each in turn. */
export function Ready({ fight }: { fight: Fight }): JSX.Element | null {
  const table = useTable();
  const own = stillDeclaring(fight).filter((each) => table.plays(each));
  const who = own.find((each) => each.id === table.focus.chosen.value) ?? own[0];
  if (!who || !table.verb('ready')) {
    return null;
  }
  const tell = (): Promise<void> => act(table, { verb: 'ready', values: { who: who.name } });
  return (
    <button key={`${fight.stage} ${who.id}`} type="button" class="primary" data-verb="ready" onClick={tell}>
      Ready{table.played.length > 1 && <small>{who.name}</small>}
    </button>
  );
}

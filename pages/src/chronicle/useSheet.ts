import type { Sheet } from '../api/types';
import { useLoad } from '../api/useLoad';
import { useTable } from '../live/table';

/** The sheet of the character that a form's value names, if the seat plays that character. */
export function useSheet(name: unknown): Sheet | undefined {
  const table = useTable();
  const who = table.find(name);
  const id = who && table.plays(who) ? who.id : undefined;
  const key = [id, id && table.feed.editionOf(id)];
  const { data } = useLoad(id ? () => table.readSheet(id) : null, key, table.feed.watch);
  return data?.id === id ? data : undefined;
}

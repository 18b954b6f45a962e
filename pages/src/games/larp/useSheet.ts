import type { Sheet } from '../../api/types';
import { useLoad } from '../../api/useLoad';
import { useTable } from '../../live/table';

/** The sheet of the character whom a dialog is about, once one is chosen and it has come. */
export function useSheet(who: unknown): Sheet | undefined {
  const table = useTable();
  const id = table.find(who)?.id;
  const key = [id, id && table.feed.editionOf(id)];
  const { data } = useLoad(id ? () => table.readSheet(id) : null, key, table.feed.watch);
  return id && data?.id === id ? data : undefined;
}

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Seat } from '../api/types';
import { useLoad } from '../api/useLoad';
import { Reaching } from '../app/Reaching';
import { showOut } from '../app/session';
import { gameOf } from '../games/games';
import { Feed } from '../live/feed';
import { listVerbs, Table, TableContext } from '../live/table';
import { closeDialogs } from '../parts/dialogs';
import { Board } from './Board';

/** Follows a table for as long as it is on the screen. */
export function TableScreen({ id, seat, system }: { id: string; seat: Seat; system: string }): JSX.Element {
  const feed = useMemo(() => new Feed(id, showOut), [id]);
  useLayoutEffect(() => {
    void feed.start();
    return () => {
      feed.stop();
      closeDialogs();
    };
  }, [feed]);
  const { data: verbs } = useLoad(() => listVerbs(id), []);
  const table = useMemo(() => verbs && new Table(id, seat, gameOf(system), feed, verbs), [verbs]);
  if (!table || !feed.view.value) {
    return <Reaching problem={feed.isLost.value ? 'The table cannot be reached.' : undefined} />;
  }
  return (
    <TableContext.Provider value={table}>
      <Board />
    </TableContext.Provider>
  );
}

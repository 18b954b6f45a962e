import { useEffect } from 'preact/hooks';
import type { Sheet } from '../api/types';
import { keepSheet } from '../app/savedSeats';
import { keepSite } from '../app/site';
import { useTable } from './table';

/** Keeps a player's sheet on their device, with the pages that show it. A GM's sheets have secrets, and are not kept. */
export function useKeptSheet(sheet: Sheet | undefined): void {
  const table = useTable();
  const isWanted = !table.isGM && sheet !== undefined && isSecureContext;
  const seen = table.feed.seen.value;
  useEffect(() => {
    if (isWanted) {
      void keepSite();
    }
  }, [isWanted]);
  useEffect(() => {
    if (isWanted) {
      keepSheet({ sheet, table: table.view.name, at: Date.now() });
    }
  }, [sheet, seen]);
}

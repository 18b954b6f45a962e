import type { JSX } from 'preact';
import { useTable } from '../../../live/table';
import { latestText } from './latest';

/** What has just happened. A tap opens the log. */
export function News(): JSX.Element {
  const table = useTable();
  return (
    <button type="button" class="ticker" onClick={() => table.focus.showTab('log')}>
      <span class="unseen">Latest: </span>
      <span class="ticker-text">{latestText(table.feed.entries)}</span>
    </button>
  );
}

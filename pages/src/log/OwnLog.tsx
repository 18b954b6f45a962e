import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { showFailure } from '../offers/act';
import { LogEntry } from './LogEntry';

/** The entries that the seat was at hand for, as they come. */
export function OwnLog(): JSX.Element {
  const { feed } = useTable();
  return (
    <>
      {feed.entries.map((entry) => (
        <LogEntry key={entry.id} entry={entry} />
      ))}
      {feed.entries.length === 0 && <p class="empty">Nothing has happened yet.</p>}
      {feed.log.value.next && (
        <button type="button" onClick={() => feed.readEarlier().catch(showFailure)}>
          Earlier
        </button>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLoad } from '../api/useLoad';
import { useTable } from '../live/table';
import { Problem } from '../parts/Problem';
import { LogEntry } from './LogEntry';

/** One page of a search of the log, and then the next if it is asked for. */
export function Found({ search, before }: { search: string; before?: string }): JSX.Element {
  const { feed } = useTable();
  const [wantsMore, setWantsMore] = useState(false);
  const { data: page, failure } = useLoad(() => feed.readLog({ search, before }), []);
  return (
    <>
      {page?.entries?.map((entry) => (
        <LogEntry key={entry.id} entry={entry} />
      ))}
      {page?.entries?.length === 0 && <p class="empty">Nothing here holds those words.</p>}
      <Problem text={failure?.message} />
      {page?.next && !wantsMore && (
        <button type="button" onClick={() => setWantsMore(true)}>
          Earlier
        </button>
      )}
      {wantsMore && <Found search={search} before={page?.next} />}
    </>
  );
}

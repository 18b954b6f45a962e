import type { JSX } from 'preact';
import { useLoad } from '../api/useLoad';
import { useTable } from '../live/table';
import { Problem } from '../parts/Problem';
import { Earlier } from './Earlier';
import { LogEntry } from './LogEntry';

interface Props {
  search?: string;
  before?: string;
  /** Takes in the scenes that others ran. */
  all: boolean;
}

/** One page of the log or of a search of it, and then the next if it is asked for. */
export function LogPage({ search, before, all }: Props): JSX.Element {
  const { feed } = useTable();
  const { data: page, failure } = useLoad(() => feed.readLog({ search, before, all }), [before]);
  return (
    <>
      {page?.entries?.map((entry) => (
        <LogEntry key={entry.id} entry={entry} saysScene={all} />
      ))}
      {search && page?.entries?.length === 0 && <p class="empty">Nothing here holds those words.</p>}
      <Problem text={failure?.message} />
      <Earlier before={page?.next} search={search} all={all} />
    </>
  );
}

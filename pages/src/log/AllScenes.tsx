import type { JSX } from 'preact';
import { useLoad } from '../api/useLoad';
import { useTable } from '../live/table';
import { Problem } from '../parts/Problem';
import { Earlier } from './Earlier';
import { LogEntry } from './LogEntry';

/** The log of every scene. The stream has only the seat's own, so the first page is read again at each change. */
export function AllScenes(): JSX.Element {
  const { feed } = useTable();
  const { data: page, failure } = useLoad(() => feed.readLog({ all: true }), [feed.edition], feed.watch);
  return (
    <>
      {page?.entries?.map((entry) => (
        <LogEntry key={entry.id} entry={entry} saysScene />
      ))}
      <Problem text={failure?.message} />
      <Earlier before={page?.next} all />
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../live/table';
import { showFailure } from '../offers/act';
import { useSettled } from '../parts/useSettled';
import { Found } from './Found';
import { LogEntry } from './LogEntry';

/** The log, newest first, or what a search of it finds. */
export function Log(): JSX.Element {
  const { feed } = useTable();
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim(), 250);
  return (
    <>
      <input
        type="search"
        class="search"
        aria-label="Search the log"
        placeholder="Search the log"
        autocorrect="off"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {search ? (
        <Found key={search} search={search} />
      ) : (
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
      )}
    </>
  );
}

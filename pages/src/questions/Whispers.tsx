import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../api/types';
import { useTable } from '../live/table';

/** Whispers that have just come. Each stays up until it is read, since the next entry would push it out of sight. */
export function Whispers(): JSX.Element {
  const { feed, seat } = useTable();
  const [read, setRead] = useState<string[]>([]);
  const isUnread = ({ id, author }: Entry): boolean => feed.fresh.has(id) && author !== seat.name && !read.includes(id);
  const whisperOf = (entry: Entry): string | undefined =>
    entry.notes?.find((note) => note.rule === 'table.whisper')?.text;
  const unread = feed.entries.filter((entry) => isUnread(entry) && whisperOf(entry));
  return (
    <>
      {unread.toReversed().map((entry) => (
        <div key={entry.id} class="whisper">
          <p class="grow">{whisperOf(entry)}</p>
          <button type="button" class="quiet" onClick={() => setRead([...read, entry.id])}>
            Got it
          </button>
        </div>
      ))}
    </>
  );
}

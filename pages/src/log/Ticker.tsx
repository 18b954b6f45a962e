import './Ticker.css';
import type { JSX } from 'preact';
import type { Entry, Note } from '../api/types';
import { useTable } from '../live/table';
import { sentence } from '../parts/words';
import { Roll } from './Roll';

/** Only the last notes are shown, since those tell the outcome. */
const mostNotes = 2;

function newsIn(entry: Entry): Note[] {
  return entry.notes?.filter((note) => !note.detail && !note.suggests) ?? [];
}

/** The newest entry that tells anything, for a screen that has no room for the log. A tap opens that. */
export function Ticker(): JSX.Element | null {
  const table = useTable();
  const entry = table.feed.entries.find((each) => newsIn(each).length > 0);
  if (!entry) {
    return null;
  }
  const notes = newsIn(entry);
  const card = notes.find((note) => note.roll)?.roll;
  const outcome = notes.slice(notes.findLastIndex((note) => note.roll) + 1).slice(-mostNotes);
  return (
    <button type="button" class="ticker" onClick={() => table.focus.showTab('log')}>
      <span class="unseen">Latest: </span>
      <span key={entry.id} class="fresh">
        {card && <Roll card={card} />}
        <span class="ticker-text">{outcome.map((note) => sentence(note.text)).join(' ')}</span>
      </span>
    </button>
  );
}

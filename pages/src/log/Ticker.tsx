import './Ticker.css';
import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { sentence } from '../parts/words';
import { Roll } from './Roll';

/** How things came out is told last. */
const mostNotes = 2;

/** The newest entry in a strip of one height, for a screen that has no room for the log. A tap opens that. */
export function Ticker(): JSX.Element {
  const table = useTable();
  const entry = table.feed.entries[0];
  const notes = entry?.notes?.filter((note) => !note.detail && !note.suggests) ?? [];
  const card = notes.find((note) => note.roll)?.roll;
  const outcome = notes.slice(notes.findLastIndex((note) => note.roll) + 1).slice(-mostNotes);
  return (
    <button type="button" class="ticker" onClick={() => table.focus.showTab('log')}>
      <span class="unseen">Latest: </span>
      <span key={entry?.id} class="fresh">
        {card && <Roll card={card} />}
        <span class="ticker-text">{outcome.map((note) => sentence(note.text)).join(' ')}</span>
      </span>
    </button>
  );
}

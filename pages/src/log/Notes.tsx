import './log.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Note } from '../api/types';
import { NoteLine } from './NoteLine';

/** The last of some notes, without their details until those are asked for. */
export function Notes({ notes, most = Infinity }: { notes: Note[]; most?: number }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? notes : notes.filter((note) => !note.detail).slice(-most);
  return (
    <ul>
      {shown.length < notes.length && (
        <li>
          <button type="button" class="note more" onClick={() => setWhole(true)}>
            Show {notes.length - shown.length} more
          </button>
        </li>
      )}
      {shown.map((note) => (
        <NoteLine key={notes.indexOf(note)} note={note} />
      ))}
    </ul>
  );
}

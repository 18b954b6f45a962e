import '../scenes/scenes.css';
import type { JSX } from 'preact';
import type { Entry } from '../api/types';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { classes } from '../parts/words';
import { Notes } from './Notes';

const mostNotes = 12;

function sceneOf({ scene, between_scenes: isBetween }: Entry): string {
  return isBetween ? 'Between scenes' : (scene ?? 'Main scene');
}

export function LogEntry({ entry, saysScene }: { entry: Entry; saysScene?: boolean }): JSX.Element {
  const table = useTable();
  const notes = entry.notes ?? [];
  const time = new Date(entry.at).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit' });
  const undo = { verb: 'undo', values: { entry: entry.id } };
  return (
    <article class={classes('entry', table.feed.fresh.has(entry.id) && 'fresh', entry.secret && 'secret')}>
      <header>
        {table.isGM && <span>{entry.id}</span>}
        <b class="grow">{entry.author}</b>
        {entry.secret && <em class="badge">secret</em>}
        <time>{time}</time>
        {table.isGM && (
          <button
            type="button"
            class="quiet"
            aria-label={`Undo: ${notes[0]?.text ?? `entry ${entry.id}, by ${entry.author}`}`}
            onClick={() => act(table, undo)}
          >
            ↶ Undo
          </button>
        )}
      </header>
      {saysScene && <em class="scene-mark">{sceneOf(entry)}</em>}
      {notes.length > 0 ? (
        <Notes notes={notes} most={mostNotes} />
      ) : (
        <p class="hint">Nothing came of this step by itself.</p>
      )}
    </article>
  );
}

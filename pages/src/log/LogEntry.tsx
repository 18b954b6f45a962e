import '../scenes/scenes.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Entry } from '../api/types';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { classes } from '../parts/words';
import { Notes } from './Notes';

interface Props {
  entry: Entry;
  saysScene?: boolean;
}

const mostNotes = 12;
const timeOfDay = new Intl.DateTimeFormat([], { hour: '2-digit', minute: '2-digit' });

function sceneOf({ scene, between_scenes: isBetween }: Entry): string {
  return isBetween ? 'Between scenes' : (scene ?? 'Main scene');
}

/** An entry never changes, so it is drawn once. Otherwise each tap would be slower as the log grew. */
export function LogEntry({ entry, saysScene }: Props): JSX.Element {
  return useMemo(() => <EntryCard entry={entry} saysScene={saysScene} />, [entry, saysScene]);
}

function EntryCard({ entry, saysScene }: Props): JSX.Element {
  const table = useTable();
  const notes = entry.notes ?? [];
  const time = timeOfDay.format(new Date(entry.at));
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

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../api/types';
import { useTable } from '../live/table';
import { useRemembered } from '../live/useRemembered';
import { Chip } from '../parts/Chip';
import { useSettled } from '../parts/useSettled';
import { AllScenes } from './AllScenes';
import { LogPage } from './LogPage';
import { OwnLog } from './OwnLog';

/** A GM's entries are numbered in turn, so a gap shows that a scene, which may have closed since, has others. */
function hasGaps(entries: Entry[]): boolean {
  return Number(entries[0]?.id) - Number(entries.at(-1)?.id) >= entries.length;
}

/** The log, newest first, or what a search of it finds. A storyteller can widen it to every scene. */
export function Log(): JSX.Element {
  const table = useTable();
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim(), 250);
  const [all = false, setAll] = useRemembered<boolean>('log of all scenes');
  const hasScenes = table.scenes.length > 0 || all || hasGaps(table.feed.entries);
  const whole = all ? <AllScenes /> : <OwnLog />;
  return (
    <>
      {table.isGM && hasScenes && (
        <div class="wrap">
          <Chip isOn={!all} onTap={() => setAll(false)}>
            Your scene
          </Chip>
          <Chip isOn={all} onTap={() => setAll(true)}>
            All scenes
          </Chip>
        </div>
      )}
      <input
        type="search"
        class="search"
        aria-label="Search the log"
        placeholder="Search the log"
        autocorrect="off"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {search ? <LogPage key={`${all} ${search}`} search={search} all={all} /> : whole}
    </>
  );
}

import type { JSX } from 'preact';
import type { Schemas } from '../api/types';
import { isPocket } from '../app/site';
import { count, listOf } from '../parts/words';

interface Props {
  restored: Schemas['RestoredTable'][];
  /** The backup's tables that were not asked for. */
  others: string[];
  onMore(): void;
}

function outcomeText({ name, outcome, new_entries }: Schemas['RestoredTable']): string {
  switch (outcome) {
    case 'added':
      return `“${name}” has been added.`;
    case 'updated': {
      const news = count(new_entries, 'new entry', 'new entries');
      return `“${name}” is up to date, with ${news} in its log.${isPocket ? '' : ' Its seats are as they were.'}`;
    }
    case 'passed-over':
      return `“${name}” was passed over, since it has everything already.`;
  }
}

/** What a restore did with each table. */
export function RestoreResult({ restored, others, onMore }: Props): JSX.Element {
  return (
    <>
      <div class="section" role="status">
        {restored.map((table) => (
          <p key={table.id}>{outcomeText(table)}</p>
        ))}
      </div>
      {others.length > 0 && (
        <>
          <p class="hint">The backup also has {listOf(others.map((name) => `“${name}”`))}.</p>
          <button type="button" onClick={onMore}>
            Restore another of its tables
          </button>
        </>
      )}
    </>
  );
}

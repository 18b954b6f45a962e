import type { JSX } from 'preact';
import type { Schemas } from '../api/types';
import { useLoad } from '../api/useLoad';
import { useTask } from '../api/useTask';
import { saveBackup } from '../desk/saveBackup';
import { Problem } from '../parts/Problem';
import { backedUp, newestEntry } from './backups';

/** Reminds the GM in the lobby of a table that has changed since its last backup. */
export function UnsavedTable({ table }: { table: Schemas['Table'] }): JSX.Element | null {
  const task = useTask();
  const { data: newest } = useLoad(() => newestEntry(table.id), [table]);
  const saved = backedUp.value[table.id];
  if (newest === undefined || newest === saved) {
    return null;
  }
  const save = (): Promise<void> => task.run(() => saveBackup(table.id, table.name));
  return (
    <div class="caution wrap">
      <span class="grow">
        “{table.name}” {saved ? 'has changed since its last backup.' : 'has no backup yet.'}
      </span>
      <button type="button" aria-label={`Save a backup of ${table.name}`} onClick={save}>
        Save a backup
      </button>
      <Problem text={task.problem} />
    </div>
  );
}

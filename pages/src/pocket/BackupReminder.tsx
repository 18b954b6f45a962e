import type { JSX } from 'preact';
import { useTask } from '../api/useTask';
import { saveBackup } from '../desk/saveBackup';
import { useTable } from '../live/table';
import { useRemembered } from '../live/useRemembered';
import { showNotice } from '../parts/notice';
import { Problem } from '../parts/Problem';
import { backedUp } from './backups';

/** The GM is reminded after so many entries. A table's screen always has at least this much of its log. */
const entriesBetween = 30;

/** Reminds the GM at a table of the pocket that much has happened since its last backup. It never breaks into a fight. */
export function BackupReminder(): JSX.Element | null {
  const table = useTable();
  const task = useTask();
  const [putOffAt, putOff] = useRemembered<string>('backup');
  const latest = table.feed.entries.slice(0, entriesBetween);
  const isRecent = latest.some(({ id }) => id === backedUp.value[table.id] || id === putOffAt);
  if (latest.length < entriesBetween || isRecent || table.fights.length > 0) {
    return null;
  }
  const save = async (): Promise<void> => {
    await saveBackup(table.id, table.view.name);
    putOff(table.feed.newest);
    showNotice('Look for the backup in your downloads.');
  };
  return (
    <div class="caution wrap">
      <span class="grow">What you have played is on this device alone.</span>
      <button type="button" onClick={() => task.run(save)}>
        Save a backup
      </button>
      <button type="button" class="quiet" onClick={() => putOff(table.feed.newest)}>
        Later
      </button>
      <Problem text={task.problem} />
    </div>
  );
}

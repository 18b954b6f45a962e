import type { JSX } from 'preact';
import { isPocket } from '../app/site';
import { BackupReminder } from '../pocket/BackupReminder';
import { FloorInvitation } from './FloorInvitation';

/** What a GM should see as a fight starts or ends. That can be done from any tab, so they top the one that is open. */
export function Reminders(): JSX.Element {
  return (
    <>
      <FloorInvitation />
      {isPocket && <BackupReminder />}
    </>
  );
}

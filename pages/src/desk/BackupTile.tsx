import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTask } from '../api/useTask';
import { Problem } from '../parts/Problem';
import { Tile } from '../parts/Tile';
import { saveBackup } from './saveBackup';

/** Saves a whole table as a file. */
export function BackupTile({ id, name }: { id: string; name: string }): JSX.Element {
  const task = useTask();
  const [isSaved, setSaved] = useState(false);
  const save = async (): Promise<void> => {
    await saveBackup(id, name);
    setSaved(true);
  };
  const help = isSaved ? 'Look for the file in your downloads.' : 'The whole table, with every secret.';
  return (
    <Tile label="Download a backup" help={help} onTap={() => task.run(save)}>
      <Problem text={task.problem} />
    </Tile>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { download } from '../api/files';
import { useTask } from '../api/useTask';
import { Problem } from '../parts/Problem';
import { Tile } from '../parts/Tile';

/** Saves a whole table as a file. */
export function BackupTile({ id, name }: { id: string; name: string }): JSX.Element {
  const task = useTask();
  const [isSaved, setSaved] = useState(false);
  const file = `${name}.backup`;
  const save = async (): Promise<void> => {
    await download(api.GET('/api/v1/tables/{id}/backup', { params: { path: { id } }, parseAs: 'blob' }), file);
    setSaved(true);
  };
  const help = isSaved ? 'Look for the file in your downloads.' : 'The whole table, with every secret.';
  return (
    <Tile label="Download a backup" help={help} onTap={() => task.run(save)}>
      <Problem text={task.problem} />
    </Tile>
  );
}

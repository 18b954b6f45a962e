import type { JSX } from 'preact';
import { api } from '../api/client';
import { download } from '../api/files';
import { useTask } from '../api/useTask';
import { Problem } from '../parts/Problem';
import { Tile } from '../parts/Tile';

/** Saves a whole table as a file. */
export function BackupTile({ id, name }: { id: string; name: string }): JSX.Element {
  const task = useTask();
  const save = (): Promise<void> =>
    download(api.GET('/api/v1/tables/{id}/backup', { params: { path: { id } }, parseAs: 'blob' }), `${name}.backup`);
  return (
    <Tile label="Download a backup" help="The whole table, with every secret." onTap={() => task.run(save)}>
      <Problem text={task.problem} />
    </Tile>
  );
}

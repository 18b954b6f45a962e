import { api } from '../api/client';
import { download } from '../api/files';
import { isPocket } from '../app/site';
import { noteBackup } from '../pocket/backups';

/** Hands a whole table to the browser, to save as a file. It throws a Failure. */
export async function saveBackup(id: string, name: string): Promise<void> {
  await download(
    api.GET('/api/v1/tables/{id}/backup', { params: { path: { id } }, parseAs: 'blob' }),
    `${name}.backup`,
  );
  if (isPocket) {
    await noteBackup(id);
  }
}

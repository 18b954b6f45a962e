// How far each table of the pocket has been saved in a backup.
import { signal } from '@preact/signals';
import { api, send } from '../api/client';
import type { Schemas } from '../api/types';
import { home } from '../app/site';
import { onDevice } from '../app/storage';

const storageKey = `snarl.backups.${home.pathname}`;

/** The id of the newest entry in each table's last backup, by the table's id. */
export const backedUp = signal<Partial<Record<string, string>>>(JSON.parse(onDevice.get(storageKey) ?? '{}'));

/** The id of a table's newest entry, if it has any. */
export async function newestEntry(id: string): Promise<string | undefined> {
  const page = await send(
    api.GET('/api/v1/tables/{id}/log', { params: { path: { id }, query: { limit: 1, all: true } } }),
  );
  return page.entries?.[0]?.id;
}

/** Notes that a backup has all that a table has now. */
export async function noteBackup(id: string): Promise<void> {
  // A table that cannot be opened can still be saved, and then its reminder stays.
  const newest = await newestEntry(id).catch(() => undefined);
  backedUp.value = { ...backedUp.value, [id]: newest };
  onDevice.set(storageKey, JSON.stringify(backedUp.value));
}

/** Notes that the tables which a restore has brought in are just as their backup has them. */
export async function noteRestored(tables: Schemas['RestoredTable'][]): Promise<void> {
  for (const { id } of tables.filter(({ outcome }) => outcome !== 'passed-over')) {
    await noteBackup(id);
  }
}

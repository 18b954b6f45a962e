// How far each table of the pocket has been saved in a backup.
import { signal } from '@preact/signals';
import { api, send } from '../api/client';
import { home } from '../app/site';

const storageKey = `snarl.backups.${home.pathname}`;

/** The id of the newest entry in each table's last backup, by the table's id. */
export const backedUp = signal<Partial<Record<string, string>>>(JSON.parse(localStorage.getItem(storageKey) ?? '{}'));

/** The id of a table's newest entry, if it has any. */
export async function newestEntry(id: string): Promise<string | undefined> {
  const page = await send(
    api.GET('/api/v1/tables/{id}/log', { params: { path: { id }, query: { limit: 1, all: true } } }),
  );
  return page.entries?.[0]?.id;
}

export async function noteBackup(id: string): Promise<void> {
  // A table that cannot be opened can still be saved, and then its reminder stays.
  const newest = await newestEntry(id).catch(() => undefined);
  backedUp.value = { ...backedUp.value, [id]: newest };
  localStorage.setItem(storageKey, JSON.stringify(backedUp.value));
}

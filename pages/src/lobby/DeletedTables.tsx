import type { JSX } from 'preact';
import { api, send } from '../api/client';
import type { Schemas } from '../api/types';
import { useLoad } from '../api/useLoad';
import { useTask } from '../api/useTask';
import { refreshSession, session } from '../app/session';
import { Problem } from '../parts/Problem';

/** The host's deleted tables, each with its way back. */
export function DeletedTables(): JSX.Element | null {
  const task = useTask();
  const listDeleted = (): Promise<Schemas['Table'][] | null> =>
    send(api.GET('/api/v1/tables', { params: { query: { deleted: true } } }));
  const { data: deleted } = useLoad(listDeleted, [session.value?.tables]);
  const bringBack = async (id: string): Promise<void> => {
    await send(api.POST('/api/v1/tables/{id}/undelete', { params: { path: { id } } }));
    await refreshSession();
  };
  if (!deleted?.length) {
    return null;
  }
  return (
    <div class="section">
      {deleted.map(({ id, name }) => (
        <div key={id} class="row">
          <span class="grow hint">“{name}” is deleted.</span>
          <button type="button" aria-label={`Bring back ${name}`} onClick={() => task.run(() => bringBack(id))}>
            Bring back
          </button>
        </div>
      ))}
      <Problem text={task.problem} />
    </div>
  );
}

import type { JSX } from 'preact';
import { api, send } from '../api/client';
import { useLoad } from '../api/useLoad';
import { useTask } from '../api/useTask';
import { refreshSession, session } from '../app/session';
import { openDialog } from '../parts/dialogs';
import { Problem } from '../parts/Problem';
import { Restore } from './Restore';

/** The host's ways to get a table back: from among the deleted ones, or from a backup. */
export function Housekeeping(): JSX.Element {
  const task = useTask();
  const listDeleted = () => send(api.GET('/api/v1/tables', { params: { query: { deleted: true } } }));
  const { data: deleted } = useLoad(listDeleted, [session.value?.tables]);
  const bringBack = async (id: string): Promise<void> => {
    await send(api.POST('/api/v1/tables/{id}/undelete', { params: { path: { id } } }));
    await refreshSession();
  };
  return (
    <div class="section">
      {deleted?.map(({ id, name }) => (
        <div key={id} class="row">
          <span class="grow hint">“{name}” is deleted.</span>
          <button type="button" aria-label={`Bring back ${name}`} onClick={() => task.run(() => bringBack(id))}>
            Bring back
          </button>
        </div>
      ))}
      <Problem text={task.problem} />
      <div>
        <button type="button" class="quiet" onClick={() => openDialog(<Restore />)}>
          Restore a backup…
        </button>
      </div>
    </div>
  );
}

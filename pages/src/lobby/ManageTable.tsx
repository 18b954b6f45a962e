import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, send } from '../api/client';
import type { Schemas } from '../api/types';
import { useTask } from '../api/useTask';
import { refreshSession } from '../app/session';
import { isPocket } from '../app/site';
import { BackupTile } from '../desk/BackupTile';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { submitting } from '../parts/forms';
import { Problem } from '../parts/Problem';
import { Tile } from '../parts/Tile';

/** What the host can do to a table as a whole. */
export function ManageTable({ table }: { table: Schemas['Table'] }): JSX.Element {
  const [name, setName] = useState(table.name);
  const renaming = useTask();
  const deleting = useTask();
  const params = { path: { id: table.id } };
  const rename = async (): Promise<void> => {
    await send(api.PATCH('/api/v1/tables/{id}', { params, body: { name } }));
    await refreshSession();
    closeDialog();
  };
  const remove = async (): Promise<void> => {
    await send(api.DELETE('/api/v1/tables/{id}', { params }));
    await refreshSession();
    closeDialog();
  };
  return (
    <Dialog name={table.name} isShort>
      <form class="row" onSubmit={submitting(() => renaming.run(rename))}>
        <input
          class="grow"
          aria-label="Its name"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" disabled={renaming.isBusy || name === table.name}>
          Rename
        </button>
      </form>
      <Problem text={renaming.problem} />
      <BackupTile id={table.id} name={table.name} />
      <Tile
        label="Delete this table"
        help={`${isPocket ? '' : 'Its players are shown out. '}You can bring it back for 30 days.`}
        onTap={() => deleting.run(remove)}
      />
      <Problem text={deleting.problem} />
    </Dialog>
  );
}

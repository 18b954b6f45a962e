import type { JSX } from 'preact';
import type { Schemas } from '../api/types';
import { session } from '../app/session';
import { openDialog } from '../parts/dialogs';
import { classes } from '../parts/words';
import { ManageTable } from './ManageTable';

export function TableCard({ table, game }: { table: Schemas['Table']; game?: string }): JSX.Element {
  const manage = (): void => openDialog(<ManageTable table={table} />);
  return (
    <li class={classes('table-card', table.system)}>
      <a href={`#table/${table.id}`}>
        <b>{table.name}</b> <span>{game}</span>
      </a>
      {session.value?.isHost && (
        <button type="button" class="quiet" aria-label={`Manage ${table.name}`} onClick={manage}>
          Manage
        </button>
      )}
    </li>
  );
}

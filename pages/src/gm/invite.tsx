import { api, send } from '../api/client';
import type { Schemas } from '../api/types';
import type { Table } from '../live/table';
import { replaceDialog } from '../parts/dialogs';
import { InvitationDialog } from './InvitationDialog';

/** Makes a code for a seat, and shows it in place of the top dialog. It throws a Failure. */
export async function invite(table: Table, seat: Schemas['NewSeat']): Promise<void> {
  const invitation = await send(api.POST('/api/v1/tables/{id}/seats', { params: table.params, body: seat }));
  replaceDialog(<InvitationDialog name={seat.name} invitation={invitation} />);
}

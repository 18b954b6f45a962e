import type { JSX } from 'preact';
import { api, send } from '../api/client';
import { useLoad } from '../api/useLoad';
import { Lobby } from '../lobby/Lobby';
import { OddsPage } from '../odds/OddsPage';
import { TableScreen } from '../table/TableScreen';
import { Reaching } from './Reaching';
import { place, seatFailure, session } from './session';

/** Picks the screen from the address. */
export function App(): JSX.Element {
  const systems = useLoad(() => send(api.GET('/api/v1/systems')), []);
  const seated = session.value;
  if (place.value === '#odds') {
    return <OddsPage />;
  }
  if (seated === undefined || !systems.data) {
    const failure = seatFailure.value ?? systems.failure;
    return <Reaching problem={failure?.message} />;
  }
  const table = seated?.tables.find((each) => place.value === `#table/${each.id}`);
  if (seated && table) {
    return <TableScreen key={seated.code + table.id} id={table.id} seat={seated.seat} system={table.system} />;
  }
  return <Lobby systems={systems.data} />;
}

import './lobby.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { System } from '../api/types';
import { seatFailure, session } from '../app/session';
import { isPocket } from '../app/site';
import { DialogStack } from '../parts/DialogStack';
import { openDialog } from '../parts/dialogs';
import { Problem } from '../parts/Problem';
import { TopBar } from '../parts/TopBar';
import { DevicePanel } from '../pocket/DevicePanel';
import { isKept } from '../pocket/device';
import { UnsavedTable } from '../pocket/UnsavedTable';
import { DeletedTables } from './DeletedTables';
import { NewTable } from './NewTable';
import { Restore } from './Restore';
import { SeatPanel } from './SeatPanel';
import { TableCard } from './TableCard';

const deletedText = 'The table has been deleted. If the host brings it back, its seats will work again.';

/** The way in: a code to type, and the tables that it opens. */
export function Lobby({ systems }: { systems: System[] }): JSX.Element {
  const seated = session.value;
  const tables = seated?.tables ?? [];
  // What is wrong with a code is said beside it. Why a seat was lost is said first of all.
  const [hasTried, setTried] = useState(false);
  // Only a table that was listed is ever opened, so one that is missing has been deleted.
  const isDeleted = seatFailure.value?.status === 404 || (seated && !seated.isHost && tables.length === 0);
  const problem = isDeleted ? deletedText : seatFailure.value?.message;
  useEffect(() => {
    document.title = 'Snarl';
  }, []);
  const welcome = tables.length > 0 ? 'Choose a table' : 'Welcome to Snarl';
  // A GM must learn at home, and not in the park, that the site could not be stored.
  const isDeviceFirst = tables.length === 0 || isKept.value === false;
  return (
    <>
      <TopBar>
        <span class="grow" />
        <a class="button quiet" href="#odds">
          Odds
        </a>
      </TopBar>
      <main class="page">
        <h1>{seated ? welcome : 'Take your seat'}</h1>
        <Problem text={hasTried ? undefined : problem} />
        {tables.length > 0 && (
          <ul class="tables">
            {tables.map((table) => (
              <TableCard key={table.id} table={table} game={systems.find(({ name }) => name === table.system)?.title} />
            ))}
          </ul>
        )}
        {isPocket && tables.map((table) => <UnsavedTable key={table.id} table={table} />)}
        {isPocket && isDeviceFirst && <DevicePanel />}
        {seated?.isHost && (
          <>
            <DeletedTables />
            <NewTable systems={systems} />
            <button type="button" onClick={() => openDialog(<Restore />)}>
              Restore a backup…
            </button>
          </>
        )}
        {isPocket && !isDeviceFirst && <DevicePanel />}
        {!isPocket && <SeatPanel problem={hasTried ? problem : undefined} onTry={() => setTried(true)} />}
      </main>
      <DialogStack />
    </>
  );
}

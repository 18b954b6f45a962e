import './lobby.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { System } from '../api/types';
import { seatFailure, session } from '../app/session';
import { DialogStack } from '../parts/DialogStack';
import { Problem } from '../parts/Problem';
import { TopBar } from '../parts/TopBar';
import { Housekeeping } from './Housekeeping';
import { NewTable } from './NewTable';
import { SeatPanel } from './SeatPanel';
import { TableCard } from './TableCard';

/** The way in: a code to type, and the tables that it opens. */
export function Lobby({ systems }: { systems: System[] }): JSX.Element {
  const seated = session.value;
  const tables = seated?.tables ?? [];
  // What is wrong with a code is said beside it. Why a seat was lost is said first of all.
  const [hasTried, setTried] = useState(false);
  const problem = seatFailure.value?.message;
  useEffect(() => {
    document.title = 'Snarl';
  }, []);
  const welcome = tables.length > 0 ? 'Choose a table' : 'Welcome to Snarl';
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
        {seated?.isHost && <Housekeeping />}
        {seated?.isHost && <NewTable systems={systems} />}
        <SeatPanel problem={hasTried ? problem : undefined} onTry={() => setTried(true)} />
      </main>
      <DialogStack />
    </>
  );
}

import type { JSX } from 'preact';
import type { System } from '../api/types';
import { seatFailure, session } from '../app/session';
import { Problem } from '../parts/Problem';
import { TopBar } from '../parts/TopBar';

export function Lobby({ systems }: { systems: System[] }): JSX.Element {
  return (
    <>
      <TopBar />
      <main class="page">
        <h1>Choose a table</h1>
        {session.value?.tables.map((table) => (
          <a key={table.id} class="button" href={`#table/${table.id}`}>
            {table.name} {systems.find((system) => system.name === table.system)?.title}
          </a>
        ))}
        <Problem text={seatFailure.value?.message} />
      </main>
    </>
  );
}

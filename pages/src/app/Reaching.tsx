import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../parts/Problem';
import { TopBar } from '../parts/TopBar';
import { LastSeen } from './LastSeen';
import { keptSheets } from './savedSeats';
import { isPocket } from './site';

/** A weak signal fails only after a long wait, so a player gets their sheet after this many milliseconds. */
const patience = 2000;

/** The screen while the server is being reached. If that fails or is slow, it has the sheets that the device has kept. */
export function Reaching({ problem }: { problem?: string }): JSX.Element {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), patience);
    return () => clearTimeout(timer);
  }, []);
  const sheets = (problem || isSlow) && !isPocket ? keptSheets() : [];
  return (
    <>
      <TopBar />
      <main class="page" aria-busy={!problem}>
        <h1 class="unseen">Snarl</h1>
        <Problem text={problem && `${problem} Snarl keeps trying.`} />
        {sheets.map((kept) => (
          <LastSeen key={kept.sheet.id} kept={kept} />
        ))}
      </main>
    </>
  );
}

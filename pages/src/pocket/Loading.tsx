import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Restart } from './Restart';

/** A bar that has not moved for this many milliseconds may never move again. */
const patience = 15_000;

/** How much of the engine has come. An icon on the Home Screen has no button to reload, so a stall brings one. */
export function Loading({ part }: { part: number }): JSX.Element {
  const isFetching = part < 1;
  const [stalledAt, setStalledAt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setStalledAt(part), patience);
    return () => clearTimeout(timer);
  }, [part]);
  return (
    <>
      <progress value={part} aria-label="Loading Snarl" />
      <p class="hint">{isFetching ? 'Loading. Only the first time needs a signal.' : 'Opening your tables…'}</p>
      {stalledAt === part && (
        <>
          <p role="status">
            {isFetching ? 'Nothing is coming. The signal may be too weak.' : 'This is taking a long time.'}
          </p>
          <Restart label="Try again" />
        </>
      )}
    </>
  );
}

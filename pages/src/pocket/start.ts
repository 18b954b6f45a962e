import { sitAtDevice } from '../app/session';
import { askToPersist, keepPocket, restartAs, waitingVersion, watchInstalling } from './device';
import { startEngine } from './engine';

/** Starts the pocket. A version that waits goes first, since nothing is being played yet. */
export async function startPocket(): Promise<void> {
  watchInstalling();
  const waiting = await waitingVersion();
  if (waiting) {
    restartAs(waiting);
  }
  const program = await startEngine();
  if (program) {
    await Promise.all([sitAtDevice(), askToPersist(), keepPocket(program)]);
  }
}

// Running the pocket's engine in a worker.
import { signal } from '@preact/signals';
import { home, ownFile } from '../app/site';
import type { FromEngine, ToEngine } from '../workers/messages';
import { Line } from './line';
import { fetchProgram, type Program } from './program';

export type EngineState =
  | { kind: 'loading'; part: number }
  | { kind: 'running' }
  | { kind: 'failed'; cause: string }
  | { kind: 'stopped' }
  | { kind: 'overtaken' };

export const engine = signal<EngineState>({ kind: 'loading', part: 0 });

/** Two sites on one origin may be of different versions, so each has its own tables. It must not change. */
const database = `snarl ${home.pathname}`;

/** Ends the loading or the running. The first reason is the one that is shown. */
function stop(state: EngineState): void {
  if (engine.value.kind === 'loading' || engine.value.kind === 'running') {
    engine.value = state;
  }
}

function showProgress(part: number): void {
  if (engine.value.kind === 'loading') {
    engine.value = { kind: 'loading', part };
  }
}

/** From here on the engine answers for the API, so the pages need not know that there is no server. */
function standInForServer(line: Line): void {
  const network = globalThis.fetch;
  globalThis.fetch = (input, options) => {
    const request = input instanceof Request && !options ? input : new Request(input, options);
    return request.url.startsWith(`${home.href}api/`) ? line.fetch(request) : network(request);
  };
}

/** The newest tab is the one that plays. If an older one does not hear of it, the disk still refuses its writes. */
function takeOverFromOtherTabs(): void {
  try {
    const tabs = new BroadcastChannel(database);
    tabs.postMessage('opened');
    tabs.onmessage = () => stop({ kind: 'overtaken' });
  } catch {
    // Firefox refuses this to a site whose storage is blocked, and the engine will say so.
  }
}

function startWorker(): Worker {
  const worker = new Worker(ownFile('engine.js'));
  const line = new Line(worker, home.pathname);
  worker.addEventListener('error', () => stop({ kind: 'stopped' }));
  worker.addEventListener('message', ({ data }: MessageEvent<FromEngine>) => {
    if (data.kind === 'ready' && engine.value.kind === 'loading') {
      standInForServer(line);
      engine.value = { kind: 'running' };
    } else if (data.kind === 'failed' || data.kind === 'stopped' || data.kind === 'overtaken') {
      stop(data);
    }
  });
  engine.subscribe(({ kind }) => {
    if (kind !== 'loading' && kind !== 'running') {
      worker.terminate();
      line.cut();
    }
  });
  return worker;
}

function endOfLoading(): Promise<EngineState> {
  return new Promise((resolve) => engine.subscribe((state) => state.kind !== 'loading' && resolve(state)));
}

/** Gives the engine's program once it runs, and nothing if it cannot. */
export async function startEngine(): Promise<Program | undefined> {
  takeOverFromOtherTabs();
  const program = await fetchProgram(showProgress).catch(({ message }) => stop({ kind: 'failed', cause: message }));
  if (!program) {
    return undefined;
  }
  const start: ToEngine = { kind: 'start', program, runtime: ownFile('go.js'), database };
  startWorker().postMessage(start);
  const { kind } = await endOfLoading();
  return kind === 'running' ? program : undefined;
}

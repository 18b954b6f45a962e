// Fetching the pocket's engine, and running it in a worker.
import { signal } from '@preact/signals';
import { engineSize, home, ownFile } from '../app/site';
import type { FromEngine, ToEngine } from '../workers/messages';
import { Line } from './line';

export type EngineState =
  { kind: 'loading'; part: number } | { kind: 'running' } | { kind: 'failed'; cause: string } | { kind: 'overtaken' };

export const engine = signal<EngineState>({ kind: 'loading', part: 0 });
export const programAddress: string = ownFile('snarl.wasm');

/** Two sites on one origin may be of different versions, so each has its own tables. It must not change. */
const database = `snarl ${home.pathname}`;
const cutOff = 'Snarl could not be fetched. It needs a signal the first time that it is opened.';

/** Ends the loading or the running. The first reason is the one that is shown. */
function stop(state: EngineState): void {
  if (engine.value.kind === 'loading' || engine.value.kind === 'running') {
    engine.value = state;
  }
}

async function download(): Promise<Blob | undefined> {
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, onward) {
      loaded += bytes.length;
      if (engine.value.kind === 'loading') {
        engine.value = { kind: 'loading', part: loaded / engineSize };
      }
      onward.enqueue(bytes);
    },
  });
  const response = await fetch(programAddress);
  const program = await new Response(response.body?.pipeThrough(counter)).blob();
  return program.size === engineSize ? program : undefined;
}

/** From here on the engine answers for the API, so the pages need not know that there is no server. */
function standInForServer(worker: Worker): void {
  const line = new Line(worker, home.pathname);
  const network = globalThis.fetch;
  globalThis.fetch = (input, options) => {
    const request = input instanceof Request && !options ? input : new Request(input, options);
    return request.url.startsWith(`${home.href}api/`) ? line.fetch(request) : network(request);
  };
}

/** The newest tab is the one that plays. If an older one does not hear of it, the disk still refuses its writes. */
function takeOverFromOtherTabs(): void {
  const tabs = new BroadcastChannel(database);
  tabs.postMessage('opened');
  tabs.onmessage = () => stop({ kind: 'overtaken' });
}

/** Gives the engine's program once it runs, and nothing if it cannot. */
export async function startEngine(): Promise<Blob | undefined> {
  takeOverFromOtherTabs();
  const program = await download().catch(() => undefined);
  if (!program) {
    stop({ kind: 'failed', cause: cutOff });
    return undefined;
  }
  const worker = new Worker(ownFile('engine.js'));
  worker.addEventListener('error', () => stop({ kind: 'failed', cause: 'The engine has stopped.' }));
  worker.addEventListener('message', ({ data }: MessageEvent<FromEngine>) => {
    if (data.kind === 'ready' && engine.value.kind === 'loading') {
      standInForServer(worker);
      engine.value = { kind: 'running' };
    } else if (data.kind === 'failed' || data.kind === 'overtaken') {
      stop(data);
    }
  });
  const start: ToEngine = { kind: 'start', program, runtime: ownFile('go.js'), database };
  worker.postMessage(start);
  return new Promise((resolve) =>
    engine.subscribe(({ kind }) => {
      if (kind === 'running') {
        resolve(program);
      } else if (kind !== 'loading') {
        worker.terminate();
        resolve(undefined);
      }
    }),
  );
}

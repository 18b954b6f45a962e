// The worker that runs the engine of the pocket. The other side is internal/pocket/engine.
import { Disk } from './disk';
import type { Asked, FromEngine, ToEngine } from './messages';

/** It comes with the Go toolchain. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** One request, and the way back for its response. */
interface Exchange {
  request: Asked;
  send(status: number, contentType: string, bytes: Uint8Array, isLast: boolean): void;
  fail(): void;
  /** The engine sets this, for a request that the page gives up. */
  abort?(): void;
}

const exchanges = new Map<number, Exchange>();
let serve: (exchange: Exchange) => void;

function tell(message: FromEngine): void {
  postMessage(message);
}

/** It ends after the messages that have come so far. A timer would too, but browsers stretch short timers. */
function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

async function run(program: BufferSource, runtime: string, database: string): Promise<void> {
  const disk = new Disk(database, () => tell({ kind: 'overtaken' }));
  const snarlWorker = {
    disk,
    /** A long calculation waits here for the requests that have come, and for a command to be stored. */
    rest: (): Promise<unknown> => nextTurn().then(() => disk.idle),
    ready(handler: typeof serve): void {
      serve = handler;
      tell({ kind: 'ready' });
    },
    failed: (cause: string): void => tell({ kind: 'failed', cause }),
  };
  Object.assign(globalThis, { snarlWorker });
  importScripts(runtime);
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  // Returning lets go of the program, which is large.
  return go.run(instance);
}

function exchangeOf(id: number, request: Asked): Exchange {
  return {
    request,
    send(status, contentType, bytes, isLast) {
      if (isLast) {
        exchanges.delete(id);
      }
      tell({ kind: 'part', id, status, contentType, bytes, isLast });
    },
    fail() {
      exchanges.delete(id);
      tell({ kind: 'broken', id });
    },
  };
}

// Go carries on inside a promise after each write, so a crash there is no error of the worker's.
addEventListener('unhandledrejection', ({ reason }) => {
  if (!(reason instanceof DOMException)) {
    tell({ kind: 'stopped' });
  }
});

addEventListener('message', ({ data }: MessageEvent<ToEngine>) => {
  switch (data.kind) {
    case 'start':
      run(data.program, data.runtime, data.database).then(
        () => tell({ kind: 'stopped' }),
        (thrown) => tell({ kind: 'failed', cause: `This browser could not run the engine (${thrown}).` }),
      );
      break;
    case 'request': {
      const exchange = exchangeOf(data.id, data.request);
      exchanges.set(data.id, exchange);
      serve(exchange);
      break;
    }
    case 'abort':
      exchanges.get(data.id)?.abort?.();
  }
});

import type { FromEngine, Part, ToEngine } from '../workers/messages';

/** A request whose response has not ended. */
interface Open {
  take(part: Part): void;
  fail(cause: unknown): void;
}

const noContent = 204;

/** Carries the page's requests to the engine's worker, as a network would to a server. */
export class Line {
  private readonly open = new Map<number, Open>();
  private lastID = 0;
  private readonly cutter = new AbortController();

  constructor(
    private readonly worker: Worker,
    /** The path of the site's folder, which is no part of the API's routes. */
    private readonly folder: string,
  ) {
    worker.addEventListener('message', ({ data }: MessageEvent<FromEngine>) => this.hear(data));
  }

  async fetch(request: Request): Promise<Response> {
    const { pathname, search } = new URL(request.url);
    const path = `/${pathname.slice(this.folder.length)}${search}`;
    const body = new Uint8Array(await request.arrayBuffer());
    request.signal.throwIfAborted();
    this.cutter.signal.throwIfAborted();
    const id = ++this.lastID;
    request.signal.addEventListener('abort', () => {
      this.end(id, request.signal.reason);
      this.tell({ kind: 'abort', id });
    });
    this.tell({ kind: 'request', id, request: { method: request.method, path, headers: [...request.headers], body } });
    return new Promise((resolve, reject) =>
      this.open.set(id, { take: (part) => resolve(this.begin(part)), fail: reject }),
    );
  }

  /** Fails the requests that are open, and all later ones. It is for when the worker has ended. */
  cut(): void {
    this.cutter.abort();
    for (const id of [...this.open.keys()]) {
      this.end(id, this.cutter.signal.reason);
    }
  }

  /** Makes a response of its first part. Any later ones go into its body. */
  private begin(first: Part): Response {
    const start = (stream: ReadableStreamDefaultController<Uint8Array>): void => {
      const take = ({ bytes, isLast }: Part): void => {
        stream.enqueue(bytes);
        if (isLast) {
          stream.close();
        }
      };
      this.open.set(first.id, { take, fail: (cause) => stream.error(cause) });
      take(first);
    };
    const cancel = (): void => {
      this.open.delete(first.id);
      this.tell({ kind: 'abort', id: first.id });
    };
    const body = first.status === noContent ? null : new ReadableStream({ start, cancel });
    return new Response(body, { status: first.status, headers: { 'Content-Type': first.contentType } });
  }

  private hear(message: FromEngine): void {
    if (message.kind === 'broken') {
      this.end(message.id, new Error('The engine gave a request up.'));
    } else if (message.kind === 'part') {
      this.open.get(message.id)?.take(message);
      if (message.isLast) {
        this.open.delete(message.id);
      }
    }
  }

  private end(id: number, cause: unknown): void {
    this.open.get(id)?.fail(cause);
    this.open.delete(id);
  }

  private tell(message: ToEngine): void {
    this.worker.postMessage(message);
  }
}

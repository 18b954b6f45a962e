import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { api, send } from './client';
import { asFailure, type Failure } from './failure';
import { pause, waitAfter } from './retry';
import type { Change, Entry, View } from './types';

export interface Listener {
  entry(entry: Entry): void;
  view(view: View): void;
  change(change: Change): void;
  /** The signal is lost, until the next view. */
  lost(): void;
  /** The seat or the table is gone, and the stream has ended. */
  refused(failure: Failure): void;
}

/** The server speaks at least every 15 seconds, so a longer silence is a dead line. */
const longestSilence = 35_000;

/** A table's stream of events, which resumes after any break. */
export class Events {
  private line = new AbortController();
  private hasHeard = false;
  private readonly stopped = new AbortController();

  constructor(
    private readonly table: string,
    private lastEntry: string,
    private readonly listener: Listener,
  ) {
    const until = { signal: this.stopped.signal };
    addEventListener('offline', () => this.line.abort(), until);
    document.addEventListener('visibilitychange', () => this.line.abort(), until);
    void this.follow();
  }

  stop(): void {
    this.stopped.abort();
    this.line.abort();
  }

  private async follow(): Promise<void> {
    let failures = 0;
    while (!this.stopped.signal.aborted) {
      // A browser has only six connections to a server, so a tab that is out of sight gives its own up.
      if (document.hidden) {
        await nextEvent('visibilitychange');
        continue;
      }
      const failure = await this.listen().catch(asFailure);
      if (this.stopped.signal.aborted) {
        return;
      }
      if (failure && !failure.isPassing) {
        this.listener.refused(failure);
        return;
      }
      // A line that has worked gets one quiet try, so that a healthy table never shows as lost.
      failures = this.hasHeard ? 0 : failures + 1;
      if (failures > 0) {
        this.listener.lost();
      }
      await pause(waitAfter(failures));
    }
  }

  private async listen(): Promise<undefined> {
    const line = new AbortController();
    this.line = line;
    this.hasHeard = false;
    const params = { path: { id: this.table }, query: { changes: true, after: this.lastEntry } };
    const parser = createParser({ onEvent: (event) => this.hear(event) });
    let silence = setTimeout(() => line.abort(), longestSilence);
    try {
      const body = await send(
        api.GET('/api/v1/tables/{id}/events', { params, parseAs: 'stream', signal: line.signal }),
      );
      const write = (text: string): void => {
        clearTimeout(silence);
        silence = setTimeout(() => line.abort(), longestSilence);
        parser.feed(text);
      };
      await body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
    } finally {
      clearTimeout(silence);
      line.abort();
    }
  }

  private hear({ event, id, data }: EventSourceMessage): void {
    this.hasHeard = true;
    this.lastEntry = id ?? this.lastEntry;
    if (event === 'entry' || event === 'view' || event === 'change') {
      this.listener[event](JSON.parse(data));
    }
  }
}

function nextEvent(name: string): Promise<unknown> {
  return new Promise((resolve) => document.addEventListener(name, resolve, { once: true }));
}

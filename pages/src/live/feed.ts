import { batch, signal } from '@preact/signals';
import { api, send } from '../api/client';
import { Events } from '../api/events';
import { asFailure, type Failure } from '../api/failure';
import { retry } from '../api/retry';
import type { Change, Entry, LogPage, View } from '../api/types';
import { noteLayout } from '../touch/guard';
import { applyChange } from './change';

const firstEntries = 30;
const mostEntries = 500;

/** What a table has told this screen: its view and its log, kept up to date. */
export class Feed {
  readonly view = signal<View | undefined>(undefined);
  /** The log, newest first. */
  readonly log = signal<LogPage>({ entries: [] });
  readonly isLost = signal<boolean>(false);
  /** The ids of the entries that have come since the page was opened. */
  readonly fresh = new Set<string>();
  /** The newest entry that the whole screen reflects. Commands carry it, so that the server can refuse a stale tap. */
  readonly seen = signal<string>('0');
  /** How many loads that draw buttons are on their way. */
  readonly loads = signal<number>(0);

  /** How often each character has been marked stale, by id, and how often all have. */
  private readonly marks = signal<ReadonlyMap<string, number>>(new Map());
  private readonly allMarks = signal<number>(0);
  private events?: Events;
  private isStopped = false;

  constructor(
    private readonly id: string,
    private readonly refused: (failure: Failure) => void,
  ) {}

  get entries(): Entry[] {
    return this.log.value.entries ?? [];
  }

  /** The id of the newest entry, or "0" if there is none. */
  get newest(): string {
    return this.entries[0]?.id ?? '0';
  }

  async start(): Promise<void> {
    const keepTrying = (): boolean => {
      this.lost();
      return !this.isStopped;
    };
    try {
      this.log.value = await retry(() => this.readLog({ limit: firstEntries }), keepTrying);
    } catch (thrown) {
      if (!this.isStopped) {
        this.refused(asFailure(thrown));
      }
      return;
    }
    if (!this.isStopped) {
      this.events = new Events(this.id, this.newest, {
        entry: (entry) => this.entry(entry),
        view: (view) => this.replaceView(view),
        change: (change) => this.change(change),
        lost: () => this.lost(),
        refused: this.refused,
      });
    }
  }

  stop(): void {
    this.isStopped = true;
    this.events?.stop();
  }

  readLog(query: { limit?: number; before?: string; search?: string; all?: boolean }): Promise<LogPage> {
    return send(api.GET('/api/v1/tables/{id}/log', { params: { path: { id: this.id }, query } }));
  }

  /** Adds the next page to the end of the log. */
  async readEarlier(): Promise<void> {
    const before = this.log.value.next;
    const page = await this.readLog({ before });
    if (this.log.value.next === before) {
      this.log.value = { entries: [...this.entries, ...(page.entries ?? [])], next: page.next };
    }
  }

  /** For a GM, a number that grows whenever anything happens, in any scene. */
  get edition(): number {
    return this.allMarks.value;
  }

  /** A number that grows whenever a character's sheet and offers should be fetched again. */
  editionOf(id: string): number {
    return this.allMarks.value + (this.marks.value.get(id) ?? 0);
  }

  /** Holds `seen` back until a load has ended, since the buttons that it draws are out of date until then. */
  readonly watch = (load: Promise<unknown>): void => {
    this.loads.value = this.loads.peek() + 1;
    void load.finally(() => {
      this.loads.value--;
      this.settle();
    });
  };

  /** It waits for the page to be drawn, which is when any loads begin. */
  private settle(): void {
    setTimeout(() => {
      if (this.loads.value === 0) {
        this.seen.value = this.newest;
      }
    });
  }

  private entry(entry: Entry): void {
    noteLayout();
    this.fresh.add(entry.id);
    const entries = [entry, ...this.entries].slice(0, Math.max(mostEntries, this.entries.length));
    const isCut = entries.length === this.entries.length;
    this.log.value = { entries, next: isCut ? entries.at(-1)?.id : this.log.value.next };
    this.settle();
  }

  private replaceView(view: View): void {
    batch(() => {
      this.view.value = view;
      this.isLost.value = false;
      this.allMarks.value++;
    });
    this.settle();
  }

  private change(change: Change): void {
    noteLayout();
    const marks = new Map(this.marks.value);
    for (const id of change.stale ?? []) {
      marks.set(id, (marks.get(id) ?? 0) + 1);
    }
    batch(() => {
      this.view.value = this.view.value && applyChange(this.view.value, change);
      this.marks.value = marks;
      this.allMarks.value += change.all_stale ? 1 : 0;
    });
  }

  private lost(): void {
    this.isLost.value = true;
  }
}

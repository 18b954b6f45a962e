import { signal } from '@preact/signals';
import { api, send } from '../api/client';
import { Failure } from '../api/failure';
import { retry } from '../api/retry';
import type { Result, Schemas } from '../api/types';

/** With the waits between them, this many tries take about half a minute. */
const mostTries = 12;

/** A command that is on its way. */
export interface Sending {
  label: string;
  /** Whether a try has failed, so that it waits for a signal. */
  isStuck: boolean;
}

/** Sends a table's commands, one at a time. A second is refused, since it was chosen before the first's result. */
export class Sender {
  readonly sending = signal<Sending | undefined>(undefined);
  /** The id of the entry that the last command made. */
  readonly lastEntry = signal<string | undefined>(undefined);
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly table: string) {}

  /** It throws a Failure if the command does not go through. */
  give(command: Schemas['Command'], label: string): Promise<Result> {
    const earlier = this.sending.value;
    if (earlier) {
      const plain = `“${earlier.label}” is still on its way, so nothing else was done.`;
      return Promise.reject(new Failure({ plain, status: 412 }));
    }
    this.sending.value = { label, isStuck: false };
    // The id makes it safe to try again: the server acts on it once.
    const body = { ...command, request_id: crypto.getRandomValues(new Uint32Array(4)).join('-') };
    const request = (): Promise<Result> =>
      send(api.POST('/api/v1/tables/{id}/commands', { params: { path: { id: this.table } }, body }));
    const keepTrying = (_: Failure, failures: number): boolean => {
      this.sending.value = { label, isStuck: true };
      return failures < mostTries;
    };
    const result = retry(request, keepTrying)
      .then((reply) => {
        this.lastEntry.value = reply.id;
        return reply;
      })
      .finally(() => {
        this.sending.value = undefined;
      });
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Gives a command once those before it are through. It is refused as usual if one of them is stuck. */
  async giveInTurn(command: Schemas['Command'], label: string): Promise<Result> {
    while (this.sending.value && !this.sending.value.isStuck) {
      await this.last;
    }
    return this.give(command, label);
  }
}

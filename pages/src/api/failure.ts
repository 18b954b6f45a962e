import type { Schemas, Selection } from './types';

/** The pocket answers this when its device has not stored a change. */
const notStored = 507;

/** A request that did not go through. Its message is a plain sentence. */
export class Failure extends Error {
  /** The HTTP status. It is missing if the server was not reached. */
  readonly status?: number;
  /** The rule that refused a command. */
  readonly rule?: string;
  /** The parameter or key at fault. */
  readonly field?: string;
  /** A command that would get past the refusal. */
  readonly suggestion?: Selection;
  /** The table that kept a backup from being restored. */
  readonly clash?: Schemas['Clash'];

  constructor(problem: Partial<Schemas['Problem']>) {
    super(problem.plain ?? problem.detail);
    this.status = problem.status;
    this.rule = problem.rule;
    this.field = problem.field;
    this.suggestion = problem.suggestion;
    this.clash = problem.clash;
  }

  /** Whether the same request may go through a little later. */
  get isPassing(): boolean {
    const isServers = this.status === undefined || this.status >= 500;
    return (isServers && this.status !== notStored) || this.status === 429;
  }

  /** Whether the table had changed since the screen on which the command was chosen. */
  get isStale(): boolean {
    return this.status === 412;
  }
}

/** Anything else that a request throws is the browser saying that the server is out of reach. */
export function asFailure(thrown: unknown): Failure {
  return thrown instanceof Failure ? thrown : new Failure({ plain: 'The table cannot be reached.' });
}

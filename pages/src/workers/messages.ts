// What the page and the engine's worker say to each other.

/** A request of the API. */
export interface Asked {
  method: string;
  /** It has the query too. */
  path: string;
  headers: [string, string][];
  body: Uint8Array;
}

/** A response, or the next part of one that stays open. */
export interface Part {
  kind: 'part';
  id: number;
  status: number;
  contentType: string;
  bytes: Uint8Array;
  isLast: boolean;
}

export type ToEngine =
  | { kind: 'start'; program: Uint8Array<ArrayBuffer>; runtime: string; database: string }
  | { kind: 'request'; id: number; request: Asked }
  | { kind: 'abort'; id: number };

export type FromEngine =
  | Part
  | { kind: 'broken'; id: number }
  | { kind: 'ready' }
  | { kind: 'failed'; cause: string }
  | { kind: 'stopped' }
  | { kind: 'overtaken' };

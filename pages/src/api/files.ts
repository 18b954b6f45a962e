// Whole files, on their way to the server and back.
import { send } from './client';
import { Failure } from './failure';
import type { Schemas } from './types';

/** A large file on a slow line may take this many milliseconds. */
export const filePatience = 300_000;
/** A browser has long since saved a file after this many milliseconds. */
const savingTime = 60_000;
const mebibyte = 1 << 20;

/** The options of a request whose body is a file. The OpenAPI document calls such a body a string. */
export function asBody(file: Blob): { body: string; bodySerializer(): Blob; headers: HeadersInit } {
  return { body: '', bodySerializer: () => file, headers: { 'Content-Type': 'application/octet-stream' } };
}

/** Refuses a file before it is sent, since a browser reports an upload that was cut off as a lost signal. */
export function requireSize(file: Blob, mebibytes: number): void {
  if (file.size > mebibytes * mebibyte) {
    throw new Failure({ plain: `The file is larger than the limit of ${mebibytes} MiB.`, status: 413 });
  }
}

interface Download {
  data?: Blob;
  error?: Schemas['Problem'];
  response: Response;
}

/** Hands what a request gives to the browser, to save under a name. It throws a Failure. */
export async function download(request: Promise<Download>, name: string): Promise<void> {
  const file = await send(request, filePatience);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), savingTime);
}

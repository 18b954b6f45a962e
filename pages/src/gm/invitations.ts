import type { Schemas } from '../api/types';

export type Invitation = Schemas['Invitation'];

/** Whether a link leads only to the computer on which it is opened. */
export function isLoopback(link: string): boolean {
  return /^(127(\.\d+){3}|(.+\.)?localhost|\[::1\])$/.test(new URL(link).hostname);
}

/** Draws a QR code's rows of 0s and 1s as one SVG path. */
export function pathOf(rows: string[]): string {
  return rows.flatMap((row, y) => [...row].map((bit, x) => (bit === '1' ? `M${x} ${y}h1v1h-1z` : ''))).join('');
}

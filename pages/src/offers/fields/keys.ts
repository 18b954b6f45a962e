// What the keys of a sheet show, and what a tap makes of them.
import type { Param } from '../../api/types';

/** A pool's two numbers. */
export interface Points {
  current: number;
  permanent: number;
}

/** A number that can go higher than this is stepped, and has no dots. */
const mostForDots = 10;

/** What a key will hold if it is left alone. */
export function heldBy(key: Param): unknown {
  return key.becomes ?? key.value;
}

export function isRating(key: Param): boolean {
  return key.kind === 'number' && (key.min ?? -1) >= 0 && (key.max ?? Infinity) <= mostForDots;
}

export function isPool(key: Param): boolean {
  return key.fields?.map((field) => field.name).join() === 'current,permanent';
}

/** A dot sets the rating that it stands for. Only a lone first dot is emptied by a tap, to get back to 0. */
export function afterDot(rating: number | undefined, dot: number, least: number): number {
  return Math.max(least, dot === 1 && rating === 1 ? 0 : dot);
}

/** Gives a pool another rating. What had been spent of it stays spent. */
export function withRating(points: Points | undefined, permanent: number): Points {
  const spent = points && permanent > 0 ? points.permanent - points.current : 0;
  return { current: Math.max(0, permanent - spent), permanent };
}

/** The value that empties a key. Leaving it out would keep what it holds. */
export function emptied(key: Param): unknown {
  if (key.kind === 'character') {
    return 'none';
  }
  return key.kind === 'text' ? '' : undefined;
}

/** Whether two spellings are of one name, as "Razor Claws" and "razor-claws" are. */
export function isSameWord(a: string, b: string): boolean {
  return folded(a) === folded(b);
}

export function folded(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

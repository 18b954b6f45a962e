// Reads the typed values of a sheet.
import type { Group } from '../api/types';
import { itemOf } from '../live/useCharacter';

/** So many out of so many. */
export interface Progress {
  has: number;
  needs: number;
}

/** A number that is left out is 0. */
export function numberOf(group: Group | undefined, key: string): number {
  return itemOf(group, key)?.number ?? 0;
}

export function progressOf(group: Group, key = 'progress'): Progress {
  return { has: numberOf(group, key), needs: itemOf(group, key)?.max ?? 0 };
}

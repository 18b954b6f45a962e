// Whom a character stands by or grapples with, which only the sheet tells.
import type { Fighter, Sheet } from '../../api/types';
import { groupOf } from '../../live/useCharacter';
import { listOf } from '../../parts/words';

/** The words before the names, by the key of the sheet's group. */
const phrases = { 'standing-by': 'standing by', grappling: 'grappling', 'held-by': 'held by' };

export const tieKeys = Object.keys(phrases);

export function namesOn(sheet: Sheet, key: string): string[] {
  return groupOf(sheet, key)?.items?.map((item) => item.name) ?? [];
}

/** Adds the ties to a glance's statuses. The one that names a holder replaces the one that does not. */
export function withTies(glance: Fighter, sheet: Sheet): Fighter {
  const held = glance.statuses?.find((status) => status.kind === 'held');
  const others = glance.conditions?.filter((label) => label !== held?.label) ?? [];
  const ties = Object.entries(phrases)
    .filter(([key]) => groupOf(sheet, key))
    .map(([key, phrase]) => `${phrase} ${listOf(namesOn(sheet, key))}`);
  return { ...glance, conditions: [...others, ...ties] };
}

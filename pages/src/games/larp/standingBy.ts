import type { Fighter, Sheet } from '../../api/types';
import { groupOf } from '../../live/useCharacter';
import { listOf } from '../../parts/words';

export function stoodByOn(sheet: Sheet): string[] {
  return groupOf(sheet, 'standing-by')?.items?.map((item) => item.name) ?? [];
}

/** Adds to a glance's statuses those whom the character stands by, which only the sheet tells. */
export function withStandingBy(glance: Fighter, sheet: Sheet): Fighter {
  const names = stoodByOn(sheet);
  if (names.length === 0) {
    return glance;
  }
  return { ...glance, conditions: [...(glance.conditions ?? []), `standing by ${listOf(names)}`] };
}

// Reads a Kaiju sheet's details.

import type { Item, Meter, Sheet } from '../../api/types';
import { numberOf } from '../../chronicle/details';
import { detailsOf, itemOf } from '../../live/useCharacter';
import { signed, title } from '../../parts/words';

export function detailOf(sheet: Sheet, group: string, key: string): Item | undefined {
  return itemOf(detailsOf(sheet, group)[0], key);
}

/** The key under which a rating has its score in the form that the character is in. */
export function presentForm(sheet: Sheet): string {
  return detailOf(sheet, 'eruption', 'in-kaiju-form')?.number ? 'kaiju' : 'human';
}

/** Words a specialization as the sheet has it for the present form: "Parry is Prowess 15 +2." */
export function specializationText(sheet: Sheet, word: string): string | undefined {
  const bonus = detailsOf(sheet, 'specialization').find((group) => itemOf(group, 'rating')?.word === word);
  const trait = detailsOf(sheet, 'trait').find((group) => group.title === itemOf(bonus, 'adds-to')?.value);
  if (!bonus || !trait) {
    return undefined;
  }
  const form = presentForm(sheet);
  const extra = numberOf(bonus, form);
  return `${bonus.title} is ${trait.title} ${numberOf(trait, form)}${extra ? ` ${signed(extra)}` : ''}.`;
}

/** The reservoirs with their limits, which a glance leaves out. A limit of 0 is none. */
export function reservoirsOf(sheet: Sheet): Meter[] {
  const items = detailsOf(sheet, 'reservoirs')[0]?.items ?? [];
  return items.map(({ key = '', name, number = 0, max = 0 }) => ({ key, name, current: number, max }));
}

export function summaryOf(sheet: Sheet): string {
  const archetype = detailOf(sheet, 'identity', 'archetype')?.word;
  const emotion = detailOf(sheet, 'identity', 'emotion')?.value;
  const sort = archetype ?? detailOf(sheet, 'identity', 'kind')?.word;
  // A Human's shape already says what sort they are.
  const parts = [sort !== sheet.shape && title(sort ?? ''), emotion && `Trigger: ${emotion}`];
  return parts.filter(Boolean).join(' · ');
}

const countdowns = ['arrives', 'can-steer', 'can-come-down', 'upkeep', 'walk-ends'];

/** The seconds until something next falls due in an eruption or a walk, if anything will. */
export function nextDueIn(sheet: Sheet): number | undefined {
  const times = countdowns.flatMap((key) => detailOf(sheet, 'eruption', key)?.number ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** Seconds as a value for a length of time, whose parts each have a limit. */
export function spanOf(seconds: number): { hours: number; minutes: number; seconds: number } {
  return { hours: Math.floor(seconds / 3600), minutes: Math.floor(seconds / 60) % 60, seconds: seconds % 60 };
}

// The sets of keys that award and end-session take. A set with no `who` is for all.

import type { Param, Values } from '../api/types';
import { listOf, signed } from '../parts/words';

export function setFor(sets: Values[], who?: string): Values {
  return sets.find((set) => set.who === who) ?? {};
}

/** Puts a set in the place of its owner's, without the keys that were emptied. */
export function withSet(sets: Values[], who: string | undefined, keys: Values): Values[] {
  const others = sets.filter((set) => set.who !== who);
  return [...others, filled({ ...keys, who })];
}

export function filled(keys: Values): Values {
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined && value !== ''));
}

/** Leaves out the extras of those who did not take part. */
export function setsOf(sets: Values[], names: string[]): Values[] {
  return sets.filter((set) => set.who === undefined || names.includes(String(set.who)));
}

/** Words a set's amounts, as in "+2 XP and −1 Honor". */
export function amountsText(fields: Param[], keys: Values): string {
  const given = fields.filter((field) => field.kind === 'number' && keys[field.name]);
  return listOf(given.map((field) => `${signed(Number(keys[field.name]))} ${field.label}`));
}

/** Says what the end of a session would give, so that a forgotten award is noticed in time. */
export function sessionOutlook(fields: Param[], sets: Values[]): string {
  const forAll = amountsText(fields, setFor(sets));
  if (forAll) {
    return `Each gets ${forAll}, besides any extras.`;
  }
  const hasExtras = sets.some((set) => amountsText(fields, set));
  return hasExtras ? 'They get only their extras.' : 'You have chosen no award, so nobody gets one.';
}

// Small questions about the characters at a table.
import type { Fighter, Values } from '../api/types';
import { isSameWord } from '../offers/fields/keys';
import { capital } from '../parts/words';
import { hasStatus } from '../table/statuses';

export function isHidden(who: Fighter): boolean {
  return hasStatus(who, 'hidden');
}

/** The names in a command's `who`, which may be one or several. */
export function namesIn(values: Values): string[] {
  return [values.who ?? []].flat().map(String);
}

/** Lists words once each, by the first of their spellings. */
export function distinct(words: string[]): string[] {
  return words.filter((word, index) => words.findIndex((other) => isSameWord(other, word)) === index);
}

export function sidesOf(cast: Fighter[]): string[] {
  return distinct(cast.flatMap((who) => who.side ?? []));
}

export function isOn(who: Fighter, side: string): boolean {
  return who.side !== undefined && isSameWord(who.side, side);
}

/** Some characters that one tap picks. */
export interface Shortcut {
  label: string;
  members: Fighter[];
}

/** The sides, and then each pack and crowd of two or more. */
export function groupsOf(cast: Fighter[]): Shortcut[] {
  const named = (key: 'side' | 'pack' | 'crowd', label: (word: string) => string): Shortcut[] =>
    distinct(cast.flatMap((who) => who[key] ?? [])).map((word) => ({
      label: label(word),
      members: cast.filter((who) => isSameWord(who[key] ?? '', word)),
    }));
  const sides = named('side', (side) => `All of ${capital(side)}`);
  const packs = named('pack', (pack) => `The pack ${pack}`);
  const crowds = named('crowd', (crowd) => `Every ${crowd}`);
  return [...sides, ...[...packs, ...crowds].filter(({ members }) => members.length > 1)];
}

/** The living characters who have a player. */
export function partyOf(cast: Fighter[]): Fighter[] {
  return cast.filter((who) => who.players?.length && !isDead(who));
}

/** Whether a character's player has not come, on a night when others have signed in. */
export function isAbsent(who: Fighter, cast: Fighter[]): boolean {
  return Boolean(who.players?.length) && !who.signed_in && cast.some((other) => other.signed_in);
}

export function isDead(who: Fighter): boolean {
  return hasStatus(who, 'dead');
}

export function namesOf(cast: Fighter[]): string[] {
  return cast.map((who) => who.name);
}

/** The sides in use, with stock names to make up two. */
export function sidesToOffer(cast: Fighter[]): string[] {
  const inUse = sidesOf(cast);
  const stock = inUse.length === 0 ? ['Heroes', 'Foes'] : ['Foes', 'Heroes'];
  return distinct([...inUse, ...stock]).slice(0, Math.max(2, inUse.length));
}

/** The most boxes that any of the characters has marked with a type of damage. It is unknown without a track. */
export function mostMarked(cast: Fighter[], damage: string): number | undefined {
  const counts = cast.map((who) => who.track?.filter((box) => box.damage === damage).length);
  return counts.includes(undefined) ? undefined : Math.max(0, ...counts.map(Number));
}

/** Picks a whole group, or drops it if all of it is picked already. */
export function withGroup(picked: string[], group: string[]): string[] {
  const rest = picked.filter((id) => !group.includes(id));
  return group.every((id) => picked.includes(id)) ? rest : [...rest, ...group];
}

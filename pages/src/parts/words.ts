// Small ways of wording things.

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Makes a label of a fixed word, such as "waxing-crescent". */
export function title(word: string): string {
  return capital(word.replaceAll('-', ' '));
}

export function sentence(text: string): string {
  return /[.?!]”?$/.test(text) ? capital(text) : `${capital(text)}.`;
}

export function count(n: number, one: string, many = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** The order of a list of names, in which Thug 2 comes before Thug 10. */
export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

/** It never rounds a chance to nothing or to a certainty. */
export function percent(p: number): string {
  // Sums of chances are a hair off, and a half that is a hair short must still round up.
  const hair = 1e-9;
  if (p > 0 && p < 0.005) {
    return '<1%';
  }
  if (p > 0.995 && p < 1 - hair) {
    return '>99%';
  }
  return `${Math.round(100 * p + hair)}%`;
}

/** Words a length of game time by its two largest units. */
export function duration(seconds: number): string {
  const parts = [
    { amount: Math.floor(seconds / 86400), unit: 'day' },
    { amount: Math.floor(seconds / 3600) % 24, unit: 'hour' },
    { amount: Math.floor(seconds / 60) % 60, unit: 'minute' },
    { amount: seconds % 60, unit: 'second' },
  ];
  const largest = parts.filter((part) => part.amount > 0).slice(0, 2);
  return largest.map((part) => count(part.amount, part.unit)).join(' ') || 'no time';
}

/** Sorts things under their headings, in the order in which the headings first come. */
export function byGroup<T>(things: T[], headingOf: (thing: T) => string | undefined): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const thing of things) {
    const heading = headingOf(thing) ?? '';
    groups.set(heading, [...(groups.get(heading) ?? []), thing]);
  }
  return [...groups];
}

/** Adds a thing to a list, or takes it out if it is there. */
export function toggled<T>(list: T[], thing: T): T[] {
  return list.includes(thing) ? list.filter((other) => other !== thing) : [...list, thing];
}

/** A longer name would push the rest of its line off a phone. */
const longestName = 14;

export function shortened(name: string): string {
  const letters = [...name];
  return letters.length > longestName ? `${letters.slice(0, longestName - 1).join('')}…` : name;
}

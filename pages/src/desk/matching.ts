import type { Choice } from '../api/types';

/** Phones curl their apostrophes, and names are spelt with hyphens or without. */
function plain(text: string): string {
  return text.toLowerCase().replace(/['’]/g, '').replaceAll('-', ' ').trim();
}

export function isNamed(choice: Choice, typed: string): boolean {
  return plain(choice.label) === plain(typed);
}

/** Keeps the choices that hold every word of a search. Those that hold them in their labels come first. */
export function matching(choices: Choice[], search: string): Choice[] {
  const words = plain(search).split(/\s+/);
  const holdsAll = (text: string): boolean => words.every((word) => plain(text).includes(word));
  const byLabel = choices.filter((choice) => holdsAll(choice.label));
  const byText = choices.filter((choice) => holdsAll(`${choice.value} ${choice.label} ${choice.help ?? ''}`));
  return [...new Set([...byLabel, ...byText])];
}

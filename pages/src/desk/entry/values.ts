// The values of an entry's keys, and of their parts.
import type { Param, Values } from '../../api/types';

/**
 * The server takes a key away if it is given as an empty text or an empty list. The form uses the text for a box
 * that has been emptied, which stays in view, and the list for a key that has been removed.
 */
export const blank = '';
const removed: unknown[] = [];

function isRemoved(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0;
}

/** What an entry has, with the changes so far laid over it. */
export function entryOf(fields: Param[], changes: Values): Values {
  const all = fields.map(({ name, value }): [string, unknown] => [name, changes[name] ?? value]);
  return Object.fromEntries(all.filter(([, value]) => value !== undefined && !isRemoved(value)));
}

/** Notes a change to one of an entry's keys. Undefined removes the key. */
export function withChange(changes: Values, key: string, value: unknown): Values {
  return { ...changes, [key]: value ?? removed };
}

/** Changes one part of a value, and keeps all its others. Undefined removes the part. */
export function withPart(parts: Values, name: string, value: unknown): Values {
  return Object.fromEntries(Object.entries({ ...parts, [name]: value }).filter(([, part]) => part !== undefined));
}

/** What a part holds when it has just been added. */
export function startOf(field: Param): unknown {
  switch (field.kind) {
    case 'flag':
      return true;
    case 'number':
      return Math.max(1, field.min ?? 1);
    case 'keys': {
      const numbers = (field.fields ?? []).filter((part) => !part.rare && part.kind === 'number');
      return field.many ? blank : Object.fromEntries(numbers.map((part) => [part.name, startOf(part)]));
    }
    default:
      return blank;
  }
}

/** Reads a value as the words that are picked. */
export function wordsIn(value: unknown): string[] {
  return value === undefined || value === blank ? [] : [value].flat().map(String);
}

/** Makes a field's value of the words that were picked for it. */
export function valueOfWords(field: Param, words: string[]): unknown {
  const [first] = words;
  if (first === undefined) {
    return blank;
  }
  if (field.many || field.kind === 'traits') {
    return words;
  }
  return field.kind === 'number' && /^-?\d+$/.test(first) ? Number(first) : first;
}

/** The fields of a list's items. A list among them that has no fields holds items like these, as steps hold steps. */
export function fieldsOfItem({ fields }: Param): Param[] {
  return (fields ?? []).map((part) => (part.kind === 'keys' && part.many && !part.fields ? { ...part, fields } : part));
}

/** The parts that go with what a clause tests, which is its first field. */
export function partsOfClause([fact, ...parts]: Param[], clause: Values): Param[] {
  const takes = fact?.choices?.find((choice) => choice.value === clause[fact.name])?.takes ?? [];
  return parts.filter((part) => takes.includes(part.name));
}

/** A clause that tests something, with the first choice for each part that goes with that. */
export function newClause(fields: Param[], tested: string): Values {
  const clause = { [fields[0]?.name ?? '']: tested };
  const starts = partsOfClause(fields, clause).map((part) => [part.name, part.choices?.[0]?.value ?? startOf(part)]);
  return { ...clause, ...Object.fromEntries(starts) };
}

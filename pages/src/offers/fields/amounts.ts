// What a list of things with numbers holds, and what a tap makes of it.
import type { Param } from '../../api/types';
import type { Amount } from './AmountsControl';
import { isSameWord } from './keys';

export function totalOf(things: Amount[]): number {
  return things.reduce((sum, thing) => sum + (thing.amount ?? 0), 0);
}

export function amountOf(things: Amount[], word: string): number {
  return totalOf(things.filter((thing) => isSameWord(thing.value, word)));
}

/** A thing that is on the list already is raised, and gets no second row. */
export function withOneMore(things: Amount[], word: string, { min = 1, max = Infinity }: Param): Amount[] {
  const old = things.find((thing) => isSameWord(thing.value, word));
  if (!old) {
    return [...things, { value: word, amount: min }];
  }
  const amount = Math.min(max, (old.amount ?? 0) + 1);
  return things.with(things.indexOf(old), { ...old, amount });
}

import type { Choice } from '../../../api/types';
import type { Amount } from '../../../offers/fields/AmountsControl';

/** So many square feet go in at first, unless there is less. */
const firstAmount = 10;

/** Adds goods to a pile, unless they are in it. `held` is how much there is, if that is known. */
export function withGoods(pile: Amount[], name: string, held = Infinity): Amount[] {
  const isThere = pile.some((lot) => lot.value === name);
  return isThere ? pile : [...pile, { value: name, amount: Math.min(held, firstAmount) }];
}

export function withoutGoods(pile: Amount[], name: string): Amount[] {
  return pile.filter((lot) => lot.value !== name);
}

/** One side of a trade, from the answer that agrees to it. A lot with no amount is all there is. */
export function pileOf(agreeing: Choice | undefined, side: 'gives' | 'gets'): Amount[] {
  const figures = (agreeing?.figures ?? []).filter((figure) => figure.key === side);
  return figures.map(({ of = '', amount }) => ({ value: of, amount: amount || undefined }));
}

import type { Offer, Values } from '../api/types';
import { useTable } from '../live/table';
import { paramOf, useOffer } from '../live/useOffer';
import { costRangeText } from '../parts/costs';

/** What a verb can cost, if its game says which choice decides that. Only an opened offer has each choice's cost. */
export function usePriceRange({ verb, barred }: Offer, given: Values): string {
  const name = useTable().game.pricedBy?.[verb];
  const { offer } = useOffer(name && given.who && !barred ? { verb, values: given } : null);
  const open = paramOf(offer, name ?? '')?.choices?.filter((choice) => !choice.barred) ?? [];
  return costRangeText(open.map((choice) => choice.cost ?? []));
}

// Reads the stores and debts on a sheet.
import type { Group, Item, Sheet } from '../../../api/types';
import { numberOf } from '../../../chronicle/details';
import { detailsOf, itemOf } from '../../../live/useCharacter';

export interface Goods {
  name: string;
  size: number;
}

export interface Store {
  name: string;
  /** It is given for another's store. */
  owner?: string;
  used: number;
  size: number;
  goods: Goods[];
  shownTo: string[];
}

interface Debt {
  other: string;
  /** Whether this character owes it, and is not owed it. */
  owes: boolean;
  goods: string;
}

function storeOf(group: Group): Store {
  const all = (key: string): Item[] => (group.items ?? []).filter((item) => item.key === key);
  return {
    name: group.title,
    owner: itemOf(group, 'owner')?.value,
    used: numberOf(group, 'space'),
    size: itemOf(group, 'space')?.max ?? 0,
    goods: all('goods').map(({ name, number = 0 }) => ({ name, size: number })),
    shownTo: all('shown-to').map((item) => item.name),
  };
}

/** A character's own stores, the home first. */
export function storesOf(sheet: Sheet | undefined): Store[] {
  return sheet ? detailsOf(sheet, 'store').map(storeOf) : [];
}

/** The stores that others have shown to a character. */
export function knownStoresOf(sheet: Sheet | undefined): Store[] {
  return sheet ? detailsOf(sheet, 'known-store').map(storeOf) : [];
}

/** Each kind of goods once, with all that some stores hold of it. */
export function goodsIn(stores: Store[]): Goods[] {
  const sizes = new Map<string, number>();
  for (const { name, size } of stores.flatMap((store) => store.goods)) {
    sizes.set(name, (sizes.get(name) ?? 0) + size);
  }
  return [...sizes].map(([name, size]) => ({ name, size }));
}

export function debtsOf(sheet: Sheet | undefined): Debt[] {
  return (sheet ? detailsOf(sheet, 'debt') : []).map((group) => ({
    other: group.title,
    owes: numberOf(group, 'owes') === 1,
    goods: itemOf(group, 'for')?.value ?? '',
  }));
}

// Reads what the house rules add to a sheet.
import type { Group, Item, Sheet } from '../../api/types';
import type { Progress } from '../../chronicle/details';
import { numberOf, progressOf } from '../../chronicle/details';
import { detailsOf, itemOf } from '../../live/useCharacter';

type HouseRule = 'pregnancy' | 'languages' | 'merits' | 'hacking' | 'viruses' | 'resources';

/** A character's latest hack or virus. Its times are in seconds. */
export interface Project {
  name: string;
  isVirus: boolean;
  status: string;
  isRunning: boolean;
  progress: Progress;
  difficulty: number;
  spent: number;
  step: number;
  /** The work that is left before a break is due. It is missing for one who needs no breaks. */
  untilBreak?: number;
  untilFatigue?: number;
}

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

/** Whether the table plays a group of the house rules. */
export function isPlayed(sheet: Sheet | undefined, rule: HouseRule): boolean {
  return sheet !== undefined && numberOf(detailsOf(sheet, 'house-rules')[0], rule) === 1;
}

export function projectOf(sheet: Sheet): Project | undefined {
  const group = detailsOf(sheet, 'project')[0];
  if (!group) {
    return undefined;
  }
  const status = itemOf(group, 'status')?.word ?? '';
  // A number of 0 is left out of its item, which is not the same as having no such item.
  const ifGiven = (key: string): number | undefined => itemOf(group, key) && numberOf(group, key);
  return {
    name: group.title,
    isVirus: itemOf(group, 'kind')?.word === 'virus',
    status,
    isRunning: status === 'running',
    progress: progressOf(group),
    difficulty: numberOf(group, 'difficulty'),
    spent: numberOf(group, 'spent'),
    step: numberOf(group, 'step'),
    untilBreak: ifGiven('next-break'),
    untilFatigue: ifGiven('fatigue'),
  };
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

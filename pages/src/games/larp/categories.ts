// What a sheet has to bid, and which abilities go with each.
import type { Item, Sheet } from '../../api/types';
import { detailsOf, groupOf, itemOf } from '../../live/useCharacter';

/** The categories that are made of adjectives. */
export const traitKeys = ['physical', 'social', 'mental'];
/** All that can be bid. Each is also the name of its flag in a challenge. */
export const categoryKeys = [...traitKeys, 'gnosis', 'willpower'];

export interface Category {
  key: string;
  name: string;
  left: number;
  most: number;
}

export interface Ability {
  key: string;
  name: string;
  left: number;
  most: number;
  /** It is missing if the table's data gives none. */
  category?: string;
}

/** A meter is preferred, since that of Physical counts the form's traits too. */
function categoryOf(sheet: Sheet, key: string): Category | undefined {
  const meter = sheet.meters?.find((each) => each.key === key);
  if (meter) {
    return { key, name: meter.name, left: meter.current, most: meter.max };
  }
  const group = groupOf(sheet, key);
  const traits = itemOf(group, 'traits');
  return group && { key, name: group.title, left: traits?.number ?? 0, most: traits?.max ?? 0 };
}

export function categoriesOf(sheet: Sheet): Category[] {
  return categoryKeys.flatMap((key) => categoryOf(sheet, key) ?? []);
}

/** Every ability in the table's data, even those in which the sheet has no level. */
export function abilitiesOf(sheet: Sheet): Ability[] {
  const itemsOf = (key: string): Item[] => detailsOf(sheet, `${key}-abilities`)[0]?.items ?? [];
  return [...categoryKeys, undefined].flatMap((category) =>
    itemsOf(category ?? 'other').map(({ key = '', name, number = 0, max = 0 }) => ({
      key,
      name,
      left: number,
      most: max,
      category,
    })),
  );
}

/** What a challenge bids, and what an ability adds to it. */
export function stakeText({ key, name, left }: Category, ability?: Ability): string {
  const stake = traitKeys.includes(key) ? `a ${name} trait` : `1 ${name}`;
  const bid = `Bids ${stake} ${leftText(left)}.`;
  if (!ability) {
    return bid;
  }
  return ability.left > 0 ? `${bid} Can retest ${leftText(ability.left)}.` : `${bid} No level is left to retest.`;
}

/** Its space does not break, so that the number stays with its word. */
function leftText(left: number): string {
  return `(${left}\u00a0left)`;
}

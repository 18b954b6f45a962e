import type { Sheet } from '../../../api/types';
import type { Progress } from '../../../chronicle/details';
import { numberOf, progressOf } from '../../../chronicle/details';
import { detailsOf, groupOf, itemOf } from '../../../live/useCharacter';

/** The traits that a totem has ratings of, and may give pools of. */
export const totemTraits = ['rage', 'gnosis', 'willpower'];

/** A pack's totem, as one member has it. */
export interface Totem {
  word: string;
  name: string;
  text: string;
  ratings: Record<string, number>;
  pools: { trait: string; left: Progress }[];
  isSuspended: boolean;
  hasPackBoon: boolean;
  holdsBoon: boolean;
  mustChoose: boolean;
  choice?: string;
}

export function totemOf(sheet: Sheet | undefined): Totem | undefined {
  const details = sheet && detailsOf(sheet, 'totem')[0];
  const bond = sheet && groupOf(sheet, 'pack');
  if (!details || !bond) {
    return undefined;
  }
  const has = (key: string): boolean => itemOf(bond, key) !== undefined;
  const pooled = totemTraits.filter((trait) => has(`pool-${trait}`));
  return {
    word: itemOf(bond, 'totem')?.word ?? '',
    name: details.title,
    text: itemOf(details, 'text')?.value ?? '',
    ratings: Object.fromEntries(totemTraits.map((trait) => [trait, numberOf(details, trait)])),
    pools: pooled.map((trait) => ({ trait, left: progressOf(bond, `pool-${trait}`) })),
    isSuspended: has('suspended'),
    hasPackBoon: numberOf(details, 'pack-boon') === 1,
    holdsBoon: has('holds-boon'),
    mustChoose: has('unchosen'),
    choice: itemOf(bond, 'choice')?.word,
  };
}

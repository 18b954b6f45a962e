import type { Fighter, Offer } from '../../../api/types';
import { useSheet } from '../../../chronicle/useSheet';
import { detailsOf, itemOf } from '../../../live/useCharacter';
import { paramOf } from '../../../live/useOffer';
import { useRemembered } from '../../../live/useRemembered';

interface Weapon {
  /** The one that the storyteller has picked in place of the usual one. */
  picked?: string;
  /** The one that an attack would be made with. It is unknown until the sheet has come. */
  inHand?: string;
  pick(weapon: string): void;
}

/** What a character attacks with. A pick is kept for later attacks in the same shape. */
export function useWeapon(who: Fighter): Weapon {
  const [picked, setPicked] = useRemembered<string>(`floor weapon of ${who.id} in ${who.shape_key}`);
  const sheet = useSheet(who.name);
  const usual = sheet && itemOf(detailsOf(sheet, 'usual-weapon')[0], 'name')?.word;
  return { picked, inHand: picked ?? usual, pick: (weapon) => setPicked(weapon === usual ? undefined : weapon) };
}

/** The weapon's name, as the offer of an attack gives it. */
export function weaponText(weapon: Weapon, attack: Offer | undefined): string | undefined {
  return paramOf(attack, 'with')?.choices?.find((choice) => choice.value === weapon.inHand)?.label;
}

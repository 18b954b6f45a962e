import type { Offer } from '../api/types';
import { isListed } from '../offers/listed';

/** The verbs that have a place of their own on the desk. */
const placed = [
  'sign-in',
  'open-scene',
  'run-scene',
  'close-scene',
  'end-session',
  'award',
  'recap',
  'pack',
  'downtime',
  'add',
  'wait',
  'scene',
  'moon',
  'refresh',
  'note',
  'whisper',
  'roll',
  'redo',
  'rule',
  'option',
  'define',
  'load',
  'include',
] as const;

export type PlacedVerb = (typeof placed)[number];

/** Lists every other verb that can be given without a character, so that a new one is never lost. */
export function otherVerbs(verbs: Offer[]): Offer[] {
  const needsCharacter = (offer: Offer): boolean =>
    offer.params?.some((param) => param.name === 'who' && param.required) === true;
  return verbs.filter(
    (offer) => isListed(offer) && !needsCharacter(offer) && !placed.some((verb) => verb === offer.verb),
  );
}

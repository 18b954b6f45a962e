import type { Offer } from '../api/types';

/** These verbs only print what the screen shows anyway, or are for scene files and the command bar. */
const unlisted = ['show', 'moves', 'pending', 'why', 'odds', 'log', 'options', 'help', 'expect'];

/** Whether a verb belongs in the menus. */
export function isListed(offer: Offer): boolean {
  return !unlisted.includes(offer.verb);
}

import type { Offer } from '../api/types';

/** These verbs only print what the screen shows anyway, or are for scene files and the command bar. */
const unlisted = ['show', 'moves', 'pending', 'why', 'odds', 'log', 'options', 'help', 'expect'];

/** These have their buttons in the builder, and on the list of what waits. */
const ofRequests = ['build', 'submit', 'withdraw', 'approve', 'send-back'];

/** Whether a verb belongs in the menus. */
export function isListed(offer: Offer): boolean {
  return !unlisted.includes(offer.verb) && !ofRequests.includes(offer.verb);
}

import type { VerbDialogs } from '../games/game';

/** The dialogs for verbs about the table as a whole, which are the same in every game. */
export const deskDialogs: VerbDialogs = {};

import type { VerbDialogs } from '../games/game';

/** The dialogs for handling characters, which are the same in every game. */
export const gmDialogs: VerbDialogs = {};

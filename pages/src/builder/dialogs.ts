import { Requests } from '../approvals/Requests';
import type { VerbDialogs } from '../games/game';
import { Builder } from './Builder';

/** The dialogs for making and approving characters, which are the same in every game. */
export const builderDialogs: VerbDialogs = { build: Builder, requests: Requests };

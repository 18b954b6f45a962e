import type { VerbDialogs } from '../games/game';
import { AttackDialog } from './AttackDialog';
import { UseDialog } from './UseDialog';

/** The dialogs for what a character does in every game. */
export const sharedDialogs: VerbDialogs = { attack: AttackDialog, use: UseDialog };

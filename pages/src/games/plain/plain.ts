import type { Game } from '../game';
import { PlainScreen } from './PlainScreen';

/** What a game gets until it has screens of its own. */
export const plain: Game = { Screen: PlainScreen, dialogs: {} };

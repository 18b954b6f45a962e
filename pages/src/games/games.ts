import { builderDialogs } from '../builder/dialogs';
import { sharedDialogs } from '../character/dialogs';
import { chronicleDialogs } from '../chronicle/dialogs';
import { deskDialogs } from '../desk/dialogs';
import { gmDialogs } from '../gm/dialogs';
import { sceneDialogs } from '../scenes/dialogs';
import type { Game } from './game';
import { kaiju } from './kaiju/kaiju';
import { larp } from './larp/larp';
import { plain } from './plain/plain';
import { taintedWeb } from './taintedweb/taintedWeb';
import { w20 } from './w20/w20';

const games: Partial<Record<string, Game>> = { w20, 'tainted-web': taintedWeb, larp, kaiju };

/** Returns a system's screens, with the dialogs that all games share under its own. */
export function gameOf(system: string): Game {
  const game = games[system] ?? plain;
  const shared = { ...sharedDialogs, ...gmDialogs, ...deskDialogs, ...builderDialogs, ...chronicleDialogs };
  return { ...game, dialogs: { ...shared, ...sceneDialogs, ...game.dialogs } };
}

import type { VerbDialogs } from '../games/game';
import { CloseSceneDialog } from './CloseSceneDialog';
import { EnterDialog } from './EnterDialog';
import { OpenSceneDialog } from './OpenSceneDialog';

/** The dialogs for several scenes at once, which are the same in every game that has their verbs. */
export const sceneDialogs: VerbDialogs = {
  'close-scene': CloseSceneDialog,
  enter: EnterDialog,
  'open-scene': OpenSceneDialog,
};

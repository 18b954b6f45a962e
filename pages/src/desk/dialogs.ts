import type { VerbDialogs } from '../games/game';
import { DefineDialog } from './entry/DefineDialog';
import { KeysDialog } from './KeysDialog';
import { LoadDialog } from './LoadDialog';
import { MoonDialog } from './MoonDialog';
import { RuleDialog } from './RuleDialog';
import { SceneDialog } from './SceneDialog';
import { TalkDialog } from './TalkDialog';
import { WaitDialog } from './WaitDialog';

/** The dialogs for verbs about the table as a whole, which are the same in every game. */
export const deskDialogs: VerbDialogs = {
  define: DefineDialog,
  load: LoadDialog,
  moon: MoonDialog,
  note: TalkDialog,
  option: KeysDialog,
  rule: RuleDialog,
  scene: SceneDialog,
  wait: WaitDialog,
  whisper: TalkDialog,
};

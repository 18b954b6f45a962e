import type { Game } from '../game';
import { Attack } from './Attack';
import { RollDialog } from './RollDialog';
import { Screen } from './Screen';
import { ShiftDialog } from './ShiftDialog';
import { SplitDialog } from './SplitDialog';

export const w20: Game = {
  Screen,
  dialogs: { attack: Attack, roll: RollDialog, act: RollDialog, shift: ShiftDialog, split: SplitDialog },
};

import { GeneralForm } from '../../offers/GeneralForm';
import type { Game } from '../game';
import { Attack } from './Attack';
import { ChallengeDialog } from './ChallengeDialog';
import { HandResults } from './HandResults';
import { Hands } from './Hands';
import { MoveDialog } from './MoveDialog';
import { Screen } from './Screen';
import { ShiftDialog } from './ShiftDialog';
import { StandByDialog } from './StandByDialog';
import { StepIn } from './StepIn';
import { StepSidewaysDialog } from './StepSidewaysDialog';
import { troupeDialogs } from './troupe/dialogs';
import { Use } from './Use';

export const larp: Game = {
  Screen,
  dialogs: {
    ...troupeDialogs,
    attack: Attack,
    challenge: ChallengeDialog,
    // Holding ends the go, and its small tile has no room to say so.
    hold: GeneralForm,
    move: MoveDialog,
    shift: ShiftDialog,
    'stand-by': StandByDialog,
    'step-sideways': StepSidewaysDialog,
    use: Use,
  },
  answers: { react: StepIn, throw: Hands, throws: HandResults },
};

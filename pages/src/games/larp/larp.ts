import { GeneralForm } from '../../offers/GeneralForm';
import type { Game } from '../game';
import { Attack } from './Attack';
import { ChallengeDialog } from './ChallengeDialog';
import { ContestDialog } from './ContestDialog';
import { Floor } from './floor/Floor';
import { HandResults } from './HandResults';
import { Hands } from './Hands';
import { MobDialog } from './MobDialog';
import { MoonDialog } from './MoonDialog';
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
  Floor,
  dialogs: {
    ...troupeDialogs,
    attack: Attack,
    challenge: ChallengeDialog,
    escape: ContestDialog,
    frenzy: ContestDialog,
    // Holding ends the go, and its small tile has no room to say so.
    hold: GeneralForm,
    mob: MobDialog,
    moon: MoonDialog,
    move: MoveDialog,
    'rage-heal': ContestDialog,
    shift: ShiftDialog,
    'stand-by': StandByDialog,
    'step-sideways': StepSidewaysDialog,
    use: Use,
  },
  answers: { react: StepIn, throw: Hands, throws: HandResults },
};

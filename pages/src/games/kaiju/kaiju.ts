import type { Game } from '../game';
import { AdvanceDialog } from './AdvanceDialog';
import { AmountAnswers } from './AmountAnswers';
import { Attack } from './Attack';
import { BoostRider } from './BoostRider';
import { DefenceAnswers } from './DefenceAnswers';
import { GainDialog } from './GainDialog';
import { GuardDialog } from './GuardDialog';
import { IntimidateDialog } from './IntimidateDialog';
import { RollDialog } from './RollDialog';
import { Screen } from './Screen';
import { ShotAnswers } from './ShotAnswers';
import { StoryDialog } from './StoryDialog';
import { TargetDialog } from './TargetDialog';
import { TerrainDialog } from './TerrainDialog';

export const kaiju: Game = {
  Screen,
  dialogs: {
    advance: AdvanceDialog,
    attack: Attack,
    'coup-de-grace': TargetDialog,
    distract: TargetDialog,
    gain: GainDialog,
    guard: GuardDialog,
    intimidate: IntimidateDialog,
    roll: RollDialog,
    story: StoryDialog,
    'talk-down': TargetDialog,
    terrain: TerrainDialog,
    throw: TargetDialog,
  },
  answers: { called: ShotAnswers, celestial: AmountAnswers, defence: DefenceAnswers, primal: AmountAnswers },
  riders: { primal: BoostRider },
  pricedBy: { guard: 'what', terrain: 'effect', use: 'power' },
};

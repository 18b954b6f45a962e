import type { Game } from '../game';
import { AdvanceDialog } from './AdvanceDialog';
import { Attack } from './Attack';
import { EncounterDialog } from './EncounterDialog';
import { HazardDialog } from './HazardDialog';
import { InitiativeDialog } from './InitiativeDialog';
import { OneChoiceDialog } from './OneChoiceDialog';
import { RollDialog } from './RollDialog';
import { Screen } from './Screen';
import { ShiftDialog } from './ShiftDialog';
import { SpecialtiesControl } from './SpecialtiesControl';
import { SplitDialog } from './SplitDialog';
import { StepSidewaysDialog } from './StepSidewaysDialog';

export const w20: Game = {
  Screen,
  dialogs: {
    attack: Attack,
    roll: RollDialog,
    act: RollDialog,
    shift: ShiftDialog,
    split: SplitDialog,
    advance: AdvanceDialog,
    'step-sideways': StepSidewaysDialog,
    aim: OneChoiceDialog,
    ambush: OneChoiceDialog,
    reload: OneChoiceDialog,
    'take-cover': OneChoiceDialog,
    encounter: EncounterDialog,
    hazard: HazardDialog,
    initiative: InitiativeDialog,
  },
  lists: { specialties: SpecialtiesControl },
  briefKeys: ['fera'],
};

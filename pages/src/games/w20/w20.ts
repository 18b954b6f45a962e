import type { Game } from '../game';
import { Attack } from './Attack';
import { AbandonDialog } from './downtime/AbandonDialog';
import { DowntimeDialog } from './downtime/DowntimeDialog';
import { ProjectDialog } from './downtime/ProjectDialog';
import { RefreshDialog } from './downtime/RefreshDialog';
import { RestDialog } from './downtime/RestDialog';
import { TaskWorkDialog } from './downtime/TaskWorkDialog';
import { EncounterDialog } from './EncounterDialog';
import { HazardDialog } from './HazardDialog';
import { InitiativeDialog } from './InitiativeDialog';
import { OneChoiceDialog } from './OneChoiceDialog';
import { Packs } from './pack/Packs';
import { Roll } from './Roll';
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
    roll: Roll,
    act: RollDialog,
    shift: ShiftDialog,
    split: SplitDialog,
    'step-sideways': StepSidewaysDialog,
    aim: OneChoiceDialog,
    ambush: OneChoiceDialog,
    reload: OneChoiceDialog,
    'take-cover': OneChoiceDialog,
    'choose-boon': OneChoiceDialog,
    draw: OneChoiceDialog,
    pack: Packs,
    abandon: AbandonDialog,
    downtime: DowntimeDialog,
    project: ProjectDialog,
    refresh: RefreshDialog,
    rest: RestDialog,
    work: TaskWorkDialog,
    encounter: EncounterDialog,
    hazard: HazardDialog,
    initiative: InitiativeDialog,
  },
  lists: { specialties: SpecialtiesControl },
  briefKeys: ['fera'],
};

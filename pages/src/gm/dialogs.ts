import type { VerbDialogs } from '../games/game';
import { AlwaysDialog } from './AlwaysDialog';
import { ArmDialog } from './ArmDialog';
import { CharacterForm } from './CharacterForm';
import { ConditionDialog } from './ConditionDialog';
import { DispelDialog } from './DispelDialog';
import { FightDialog } from './FightDialog';
import { HealDialog } from './HealDialog';
import { HurtDialog } from './HurtDialog';
import { JoinDialog } from './JoinDialog';
import { RemoveDialog } from './RemoveDialog';

/** The dialogs for handling characters, which are the same in every game that has their verbs. */
export const gmDialogs: VerbDialogs = {
  add: CharacterForm,
  set: CharacterForm,
  remove: RemoveDialog,
  hurt: HurtDialog,
  heal: HealDialog,
  condition: ConditionDialog,
  dispel: DispelDialog,
  always: AlwaysDialog,
  arm: ArmDialog,
  fight: FightDialog,
  join: JoinDialog,
};

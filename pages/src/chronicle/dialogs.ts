import type { VerbDialogs } from '../games/game';
import { AdvanceDialog } from './AdvanceDialog';
import { AwardDialog } from './AwardDialog';
import { LedgerDialog } from './LedgerDialog';
import { RecapDialog } from './RecapDialog';
import { SessionDialog } from './SessionDialog';

/** The dialogs for what is earned and remembered, which are the same in every game that has their verbs. */
export const chronicleDialogs: VerbDialogs = {
  advance: AdvanceDialog,
  award: AwardDialog,
  'end-session': SessionDialog,
  ledger: LedgerDialog,
  recap: RecapDialog,
};

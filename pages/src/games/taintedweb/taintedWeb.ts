import type { Game } from '../game';
import { w20 } from '../w20/w20';
import { Abandon } from './projects/Abandon';
import { HackDialog } from './projects/HackDialog';
import { UnleashDialog } from './projects/UnleashDialog';
import { VirusDialog } from './projects/VirusDialog';
import { WorkDialog } from './projects/WorkDialog';
import { Screen } from './Screen';
import { CacheDialog } from './stores/CacheDialog';
import { DiscardDialog } from './stores/DiscardDialog';
import { RevealDialog } from './stores/RevealDialog';
import { StoreDialog } from './stores/StoreDialog';
import { Consent } from './trade/Consent';
import { TradeDialog } from './trade/TradeDialog';

export const taintedWeb: Game = {
  ...w20,
  Screen,
  dialogs: {
    ...w20.dialogs,
    abandon: Abandon,
    cache: CacheDialog,
    discard: DiscardDialog,
    hack: HackDialog,
    reveal: RevealDialog,
    store: StoreDialog,
    trade: TradeDialog,
    unleash: UnleashDialog,
    virus: VirusDialog,
    work: WorkDialog,
  },
  answers: { ...w20.answers, consent: Consent },
};

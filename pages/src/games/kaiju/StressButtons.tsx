import type { JSX } from 'preact';
import { openDialog } from '../../parts/dialogs';
import { Tile } from '../../parts/Tile';
import { type Energy, GainDialog } from './GainDialog';

/** The GM's way to the two lists of sources. */
export function StressButtons({ who }: { who: string }): JSX.Element {
  const open = (energy: Energy): void => openDialog(<GainDialog verb="gain" given={{ who }} firstEnergy={energy} />);
  return (
    <div class="tiles dealing">
      <Tile class="primary" label="Stress…" help="Gives Primal." verb="gain" onTap={() => open('primal')} />
      <Tile class="relief" label="Relief…" help="Gives Celestial." verb="gain" onTap={() => open('celestial')} />
    </div>
  );
}

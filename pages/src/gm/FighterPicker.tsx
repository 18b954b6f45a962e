import './gm.css';
import type { JSX } from 'preact';
import { openDialog } from '../parts/dialogs';
import { sentence } from '../parts/words';
import { CastPicker } from './CastPicker';
import { Sides } from './Sides';
import type { Fighters } from './useFighters';

/** Who goes into a fight, with why some cannot. Its warning is of all who could, so a tap never moves anything. */
export function FighterPicker({ fighters }: { fighters: Fighters }): JSX.Element {
  const { candidates, barred, reasons, picked, isKnown } = fighters;
  const sideless = candidates.filter((who) => !who.side && !barred.includes(who.id));
  return (
    <div class="stack" data-param="who">
      {sideless.length > 0 && (
        <div class="warning row">
          <p class="grow">
            {sideless.length === 1 ? `${sideless[0]?.name} has` : `${sideless.length} of them have`} no side, so Snarl
            cannot tell friend from foe.
          </p>
          <button type="button" onClick={() => openDialog(<Sides />)}>
            Sides…
          </button>
        </div>
      )}
      <CastPicker cast={candidates} picked={picked.map((who) => who.id)} barred={barred} onChange={fighters.pick} />
      {reasons.length > 0 && <p class="hint">{reasons.map(sentence).join(' ')}</p>}
      {isKnown && candidates.length === 0 && <p class="hint">Nobody is left outside a fight.</p>}
    </div>
  );
}

import type { JSX } from 'preact';
import { Stepper } from '../../parts/Stepper';

interface Props {
  boost: number;
  /** All the Primal that there is to spend. */
  held: number;
  onChange(boost: number): void;
}

/** Counts out the Primal to put into a roll. */
export function BoostRow({ boost, held, onChange }: Props): JSX.Element {
  return (
    <div class="number-row">
      <p class="boost">
        <b>Boost the roll</b>
        {boost > 0 ? <span class="cost">Spends {boost} Primal</span> : <small>{held} Primal to spend</small>}
      </p>
      <Stepper
        name="boost"
        value={boost || undefined}
        usual={0}
        least={0}
        most={held}
        onChange={(primal = 0) => onChange(primal)}
      />
    </div>
  );
}

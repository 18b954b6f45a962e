import '../offers/forms.css';
import type { JSX } from 'preact';
import { Chip } from '../parts/Chip';
import type { Pool } from './dice';
import { NumberRow } from './NumberRow';

export function PoolControls({ pool, onChange }: { pool: Pool; onChange(pool: Pool): void }): JSX.Element {
  return (
    <>
      <div class="key-fields">
        <NumberRow
          name="Dice"
          value={pool.dice}
          least={1}
          most={100}
          onChange={(dice) => onChange({ ...pool, dice })}
        />
        <NumberRow
          name="Difficulty"
          value={pool.difficulty}
          least={2}
          most={10}
          onChange={(difficulty) => onChange({ ...pool, difficulty })}
        />
      </div>
      <div class="wrap">
        <Chip isOn={pool.specialty} onTap={() => onChange({ ...pool, specialty: !pool.specialty })}>
          Specialty
        </Chip>
        <Chip isOn={pool.willpower} onTap={() => onChange({ ...pool, willpower: !pool.willpower })}>
          Willpower
        </Chip>
      </div>
    </>
  );
}

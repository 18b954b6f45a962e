import type { JSX } from 'preact';
import { Stepper } from '../../parts/Stepper';
import type { ControlProps } from './control';
import { isRating, type Points, withRating } from './keys';
import { Rating } from './Rating';

interface Props extends ControlProps<Points> {
  /** Whether it also asks how much is left, which a new character's pool does not. */
  canBeSpent: boolean;
}

/** A pool such as Rage, as one rating. */
export function PoolControl({ param, value, canBeSpent, onChange }: Props): JSX.Element {
  const { label, fields } = param;
  const permanent = fields?.[1];
  const most = permanent?.max ?? 0;
  const rate = (rating = 0): void => onChange(withRating(value, rating));
  return (
    <>
      {permanent && isRating(permanent) ? (
        <Rating name={label} value={value?.permanent} least={0} most={most} onChange={rate} />
      ) : (
        <div class="number-row">
          <b>{label}</b>
          <Stepper name={label} value={value?.permanent} least={0} most={most} onChange={rate} />
        </div>
      )}
      {canBeSpent && value && (
        <div class="number-row">
          <span class="hint">{label} left now</span>
          <Stepper
            name={`${label} left`}
            value={value.current}
            least={0}
            most={most}
            onChange={(current = 0) => onChange({ ...value, current })}
          />
        </div>
      )}
    </>
  );
}

import './Rating.css';
import type { JSX } from 'preact';
import { classes } from '../../parts/words';
import { afterDot } from './keys';

interface Props {
  name: string;
  value: number | undefined;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** As many dots as a paper sheet has, which is also all that a phone has room for. */
const mostDots = 5;

/** A rating as dots to tap. One that has outgrown its dots is a number, and the plus keeps its place. */
export function Rating({ name, value, least, most, onChange }: Props): JSX.Element {
  const rating = value ?? 0;
  const dots = Array.from({ length: Math.min(most, mostDots) }, (_, index) => index + 1);
  const type = (input: HTMLInputElement): void => {
    if (Number.isFinite(input.valueAsNumber)) {
      onChange(input.valueAsNumber);
    }
  };
  return (
    <div class="number-row rating-row">
      <b>{name}</b>
      <span class="dot-picker">
        {rating > mostDots ? (
          <span class="stepper">
            <button
              type="button"
              aria-label={`Lower ${name}`}
              data-repeats
              onClick={() => onChange(Math.min(most, rating - 1))}
            >
              −
            </button>
            {/* It is left to itself until it is done, or a redraw would wipe what is being typed. */}
            <input
              key={rating}
              type="number"
              inputMode="numeric"
              aria-label={name}
              defaultValue={rating}
              onFocus={(event) => event.currentTarget.select()}
              onChange={(event) => type(event.currentTarget)}
            />
          </span>
        ) : (
          dots.map((dot) => (
            <button
              key={dot}
              type="button"
              class={classes('dot', dot <= rating && 'full')}
              aria-label={`${name} ${dot}`}
              aria-pressed={dot === rating}
              onClick={() => onChange(afterDot(value, dot, least))}
            />
          ))
        )}
        <button
          type="button"
          class="quiet raise"
          aria-label={`Raise ${name}`}
          data-repeats
          disabled={rating >= most}
          onClick={() => onChange(rating + 1)}
        >
          +
        </button>
      </span>
    </div>
  );
}

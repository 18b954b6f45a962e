import './Stepper.css';
import type { JSX } from 'preact';

interface Props {
  name: string;
  /** It may be missing, for a number that is optional. */
  value: number | undefined;
  least?: number;
  most?: number;
  /** What is shown, and stepped from, while there is no value. */
  usual?: number;
  onChange(value: number | undefined): void;
}

/** A number that can be tapped up and down, or typed. One typed out of range is kept, for the server to refuse. */
export function Stepper({ name, value, least = -Infinity, most = Infinity, usual, onChange }: Props): JSX.Element {
  const shown = value ?? usual;
  const step = (by: number): void => onChange(Math.min(most, Math.max(least, (shown ?? 0) + by)));
  const type = (input: HTMLInputElement): void => {
    // A lone minus sign is not a number yet, and must not be wiped.
    if (!input.validity.badInput) {
      onChange(input.value === '' ? undefined : input.valueAsNumber);
    }
  };
  return (
    <span class="stepper">
      <button
        type="button"
        aria-label={`Lower ${name}`}
        data-repeats
        disabled={shown !== undefined && shown <= least}
        onClick={() => step(-1)}
      >
        −
      </button>
      <input
        type="number"
        inputMode={least < 0 ? undefined : 'numeric'}
        aria-label={name}
        value={value ?? ''}
        placeholder={String(usual ?? '–')}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget)}
      />
      <button
        type="button"
        aria-label={`Raise ${name}`}
        data-repeats
        disabled={shown !== undefined && shown >= most}
        onClick={() => step(1)}
      >
        +
      </button>
    </span>
  );
}

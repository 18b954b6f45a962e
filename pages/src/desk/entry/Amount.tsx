import type { JSX } from 'preact';
import { openDialog } from '../../parts/dialogs';
import { Stepper } from '../../parts/Stepper';
import type { PartProps } from './PartControl';
import { Picker } from './Picker';
import { PickRow } from './PickRow';
import { blank, valueOfWords, wordsIn } from './values';

/** So many numbers, or fewer, are quicker to pick from than to step through. */
const mostListed = 10;

/** A number, or a formula in its place. */
export function Amount({ field, value, onChange }: PartProps): JSX.Element {
  const { min = 0, max = 0, choices } = field;
  const from = Math.max(min, 1);
  const length = Math.min(max - from + 1, mostListed);
  const numbers = Array.from({ length }, (_, index) => String(from + index));
  const listed = { ...field, choices: [...numbers.map((n) => ({ value: n, label: n })), ...(choices ?? [])] };
  const isFormula = typeof value === 'string' && value !== blank;
  const isShort = min > 0 && max - min < mostListed;
  if (isFormula || isShort) {
    return <PickRow field={listed} value={value} onChange={onChange} />;
  }
  const pick = (words: string[]): void => onChange(valueOfWords(field, words));
  const offerOthers = (): void => openDialog(<Picker field={listed} words={wordsIn(value)} onPick={pick} />);
  return (
    <div class="number-row">
      <span class="amount-name">
        <b>{field.label}</b>
        {choices && (
          <button type="button" class="quiet" aria-label={`Varies: ${field.label}`} onClick={offerOthers}>
            Varies…
          </button>
        )}
      </span>
      <Stepper
        name={field.label}
        value={typeof value === 'number' ? value : undefined}
        least={min}
        most={max}
        onChange={(number) => onChange(number ?? blank)}
      />
    </div>
  );
}

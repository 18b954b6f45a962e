import type { JSX } from 'preact';
import { Chip } from '../../parts/Chip';
import { Fold } from '../../parts/Fold';
import { Stepper } from '../../parts/Stepper';
import { title } from '../../parts/words';
import type { ControlProps } from './control';
import { WordAdder } from './WordAdder';

export interface Amount {
  value: string;
  amount?: number;
}

/** More suggestions than this are folded away. */
const mostShown = 12;

/** A list of things, each with a number. */
export function AmountsControl({ param, value = [], onChange }: ControlProps<Amount[]>): JSX.Element {
  const suggested = param.choices ?? [];
  const labelOf = (word: string): string =>
    suggested.find((choice) => choice.value === word)?.label ?? (title(word) || 'Unnamed');
  const add = (word: string): void => onChange([...value, { value: word, amount: param.min ?? 1 }]);
  return (
    <>
      <Fold name="Add one" startsOpen={param.required || (suggested.length > 0 && suggested.length <= mostShown)}>
        <div class="wrap">
          {suggested.map((choice) => (
            <Chip key={choice.value} isOn={false} onTap={() => add(choice.value)}>
              {choice.label}
            </Chip>
          ))}
        </div>
        <WordAdder name={param.label} onAdd={add} />
      </Fold>
      {value.map((thing, index) => (
        <div key={index} class="row">
          <span class="grow">{labelOf(thing.value)}</span>
          <Stepper
            name={labelOf(thing.value)}
            value={thing.amount}
            least={param.min}
            most={param.max}
            onChange={(amount) => onChange(value.with(index, { ...thing, amount }))}
          />
          <button
            type="button"
            class="quiet"
            aria-label={`Remove ${labelOf(thing.value)}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            ✕
          </button>
        </div>
      ))}
    </>
  );
}

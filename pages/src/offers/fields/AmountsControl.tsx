import './Amounts.css';
import type { JSX } from 'preact';
import { CrossButton } from '../../parts/CrossButton';
import { Fold } from '../../parts/Fold';
import { Stepper } from '../../parts/Stepper';
import { title } from '../../parts/words';
import { totalOf, withOneMore } from './amounts';
import { CountedChips } from './CountedChips';
import type { ControlProps } from './control';
import { WordAdder } from './WordAdder';

export interface Amount {
  value: string;
  amount?: number;
  /** So much of the amount is gone for now. It is sent back as it came, so that an edit restores nothing. */
  lost?: number;
}

/** More suggestions than this are folded away. */
const mostShown = 12;

/** A list of things, each with a number. */
export function AmountsControl({ param, value = [], onChange }: ControlProps<Amount[]>): JSX.Element {
  const suggested = param.choices ?? [];
  const labelOf = (word: string): string =>
    suggested.find((choice) => choice.value === word)?.label ?? (title(word) || 'Unnamed');
  // Several lists can each hold a thing with no name, so that one is known by its list.
  const nameOf = (word: string): string => (word ? labelOf(word) : param.label);
  const add = (word: string): void => onChange(withOneMore(value, word, param));
  const isShort = suggested.length > 0 && suggested.length <= mostShown;
  // Things that need no name are all of one sort, so their sum means something.
  const isOneSort = suggested.some((choice) => choice.value === '');
  return (
    <>
      {isOneSort && <small>{totalOf(value)} in all</small>}
      <Fold name="Add one" startsOpen={param.required || (isShort && value.length === 0)}>
        <CountedChips choices={suggested} taken={value} onAdd={add} />
        <WordAdder name={param.label} onAdd={add} />
      </Fold>
      {value.map((thing, index) => (
        <div key={index} class="row">
          <span class="grow">
            {labelOf(thing.value)} {thing.lost && <small>{thing.lost} lost</small>}
          </span>
          <Stepper
            name={nameOf(thing.value)}
            value={thing.amount}
            least={param.min}
            most={param.max}
            onChange={(amount) => onChange(value.with(index, { ...thing, amount }))}
          />
          <CrossButton label={`Remove ${nameOf(thing.value)}`} onTap={() => onChange(value.toSpliced(index, 1))} />
        </div>
      ))}
    </>
  );
}

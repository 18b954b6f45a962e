import '../offers/fields/Amounts.css';
import type { JSX } from 'preact';
import type { Amount } from '../offers/fields/AmountsControl';
import { amountOf, withOneMore } from '../offers/fields/amounts';
import type { ControlProps } from '../offers/fields/control';
import { WordAdder } from '../offers/fields/WordAdder';
import { Chip } from '../parts/Chip';
import { Fold } from '../parts/Fold';
import { title } from '../parts/words';

/** Words that can each be taken several times. A tap on a chip adds one, and a tap below takes one away. */
export function Tally({ param, value = [], onChange }: ControlProps<Amount[]>): JSX.Element {
  const suggested = param.choices ?? [];
  const labelOf = (word: string): string => suggested.find((choice) => choice.value === word)?.label ?? title(word);
  const add = (word: string): void => onChange(withOneMore(value, word, param));
  const takeOne = (thing: Amount): void => {
    const lowered = value.with(value.indexOf(thing), { ...thing, amount: (thing.amount ?? 1) - 1 });
    onChange(lowered.filter(({ amount }) => amount !== 0));
  };
  return (
    <>
      <div class="wrap counted">
        {suggested.map((choice) => (
          <Chip key={choice.value} isOn={amountOf(value, choice.value) > 0} onTap={() => add(choice.value)}>
            {choice.label}
            <span class="count-badge" aria-hidden="true" data-amount={amountOf(value, choice.value)} />
          </Chip>
        ))}
      </div>
      <div class="wrap tallied">
        <small>{value.length > 0 ? 'Take back:' : 'Tap a word to take it, and again to take it twice.'}</small>
        {value.map((thing) => (
          <button key={thing.value} type="button" class="quiet" onClick={() => takeOne(thing)}>
            <span class="unseen">One less </span>
            {labelOf(thing.value)}
          </button>
        ))}
      </div>
      <Fold name="Add one that is not listed">
        <WordAdder name={param.label} onAdd={add} />
      </Fold>
    </>
  );
}

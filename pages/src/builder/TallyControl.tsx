import type { JSX } from 'preact';
import type { Amount } from '../offers/fields/AmountsControl';
import { withOneMore } from '../offers/fields/amounts';
import { CountedChips } from '../offers/fields/CountedChips';
import type { ControlProps } from '../offers/fields/control';
import { WordAdder } from '../offers/fields/WordAdder';
import { Fold } from '../parts/Fold';
import { title } from '../parts/words';

/** Words that can each be taken several times. A tap on a chip adds one, and a tap below takes one away. */
export function TallyControl({ param, value = [], onChange }: ControlProps<Amount[]>): JSX.Element {
  const suggested = param.choices ?? [];
  const labelOf = (word: string): string => suggested.find((choice) => choice.value === word)?.label ?? title(word);
  const add = (word: string): void => onChange(withOneMore(value, word, param));
  const takeOne = (thing: Amount): void => {
    const lowered = value.with(value.indexOf(thing), { ...thing, amount: (thing.amount ?? 1) - 1 });
    onChange(lowered.filter(({ amount }) => amount !== 0));
  };
  return (
    <>
      <CountedChips choices={suggested} taken={value} onAdd={add} />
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

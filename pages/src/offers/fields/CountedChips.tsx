import './Amounts.css';
import type { JSX } from 'preact';
import type { Choice } from '../../api/types';
import { Chip } from '../../parts/Chip';
import type { Amount } from './AmountsControl';
import { amountOf } from './amounts';

interface Props {
  choices: Choice[];
  taken: Amount[];
  onAdd(word: string): void;
}

/** Chips that each add one more of a thing, and show how many are taken. */
export function CountedChips({ choices, taken, onAdd }: Props): JSX.Element {
  return (
    <div class="wrap counted">
      {choices.map((choice) => (
        <Chip key={choice.value} isOn={amountOf(taken, choice.value) > 0} onTap={() => onAdd(choice.value)}>
          {choice.label}
          <span class="count-badge" aria-hidden="true" data-amount={amountOf(taken, choice.value)} />
        </Chip>
      ))}
    </div>
  );
}

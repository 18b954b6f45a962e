import './builder.css';
import type { JSX } from 'preact';
import type { Budget } from '../api/types';
import { classes } from '../parts/words';
import { budgetText, leftOf } from './review';

interface Props {
  budgets: Budget[];
  /** The heading that they stand beside. A budget of that name does not repeat it. */
  heading?: string;
}

/** How some budgets stand. One with points left is gold, and one that is overspent is red. */
export function Budgets({ budgets, heading }: Props): JSX.Element | null {
  if (budgets.length === 0) {
    return null;
  }
  return (
    <span class="budgets">
      {budgets.map((budget) => (
        <span key={budget.key} class={classes('budget', leftOf(budget) > 0 && 'open', leftOf(budget) < 0 && 'over')}>
          {budget.label !== heading && `${budget.label}: `}
          {budgetText(budget)}{' '}
        </span>
      ))}
    </span>
  );
}

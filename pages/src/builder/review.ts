// Sorts a draft's fields, budgets and problems by the step on which they belong.
import type { Budget, Fault, Param, Review } from '../api/types';
import { byGroup } from '../parts/words';

/** One page of the builder. */
export interface Step {
  name: string;
  fields: Param[];
  budgets: Budget[];
  /** What its budgets say of freebies, each sentence once. */
  helps: string[];
  problems: Fault[];
}

export function stepsOf(fields: Param[], review: Review | undefined): Step[] {
  const budgetsOn = (page: string): Budget[] => (review?.budgets ?? []).filter((budget) => budget.page === page);
  return byGroup(fields, (field) => field.page).map(([name, own]) => ({
    name,
    fields: own,
    budgets: budgetsOn(name).filter(isInUse),
    helps: [...new Set(budgetsOn(name).flatMap((budget) => budget.help ?? []))],
    problems: (review?.problems ?? []).filter((problem) => own.some((field) => field.name === problem.field)),
  }));
}

/** A part with no points of its own is worth showing only once something is spent on it. */
export function isInUse(budget: Budget): boolean {
  return budget.of !== 0 || budget.spent !== 0 || Boolean(budget.freebies);
}

/** The budgets that every step draws on, such as the freebies. */
export function sharedBudgets(review: Review | undefined): Budget[] {
  return (review?.budgets ?? []).filter((budget) => !budget.page);
}

/** The problems that are at no field of any step. */
export function looseProblems(steps: Step[], review: Review | undefined): Fault[] {
  return (review?.problems ?? []).filter((problem) => !steps.some((step) => step.problems.includes(problem)));
}

export function leftOf(budget: Budget): number {
  return budget.of - budget.spent;
}

/** Says how a budget stands, as "2 of 7 left". */
export function budgetText(budget: Budget): string {
  const left = leftOf(budget);
  const paid = budget.freebies ? `${budget.freebies} in freebies` : '';
  if (left < 0) {
    return `${-left} too many`;
  }
  if (left > 0) {
    return [budget.of === 1 ? '1 left' : `${left} of ${budget.of} left`, paid].filter(Boolean).join(', ');
  }
  if (budget.of === 0) {
    return paid;
  }
  return paid ? `${budget.of} spent, ${paid}` : `${budget.of} spent`;
}

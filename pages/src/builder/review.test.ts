import { expect, test } from 'vitest';
import type { Param } from '../api/types';
import { budgetText, looseProblems, stepsOf } from './review';

const talents = { key: 'talents', label: 'Talents', page: 'Abilities', spent: 11, of: 13 };

test('a budget says what is left, what is over, and what freebies pay for', () => {
  expect(budgetText(talents)).toBe('2 of 13 left');
  expect(budgetText({ ...talents, freebies: 2 })).toBe('2 of 13 left, 2 in freebies');
  expect(budgetText({ ...talents, spent: 13 })).toBe('13 spent');
  expect(budgetText({ ...talents, spent: 16 })).toBe('3 too many');
  expect(budgetText({ ...talents, spent: 0, of: 0, freebies: 7 })).toBe('7 in freebies');
});

test('a problem is on the step of its field, and one with no such step is not lost', () => {
  const fields: Param[] = [
    { name: 'tribe', label: 'Tribe', kind: 'choice', page: 'Who' },
    { name: 'brawl', label: 'Brawl', kind: 'number', page: 'Abilities' },
  ];
  const problems = [{ field: 'tribe', text: 'Choose.' }, { field: 'gone', text: 'No such key.' }, { text: 'Over.' }];
  const review = { rule: 'w20.creation', budgets: [talents], problems };
  const steps = stepsOf(fields, review);
  expect(steps.map((step) => step.problems)).toEqual([[problems[0]], []]);
  expect(steps.map((step) => step.budgets)).toEqual([[], [talents]]);
  expect(looseProblems(steps, review)).toEqual(problems.slice(1));
});

import type { Sheet } from '../../../api/types';
import type { Progress } from '../../../chronicle/details';
import { numberOf, progressOf } from '../../../chronicle/details';
import { detailsOf, itemOf } from '../../../live/useCharacter';

/** An extended roll under way. Its times are in seconds. */
export interface Task {
  name: string;
  progress: Progress;
  pool: string;
  /** The time that one roll takes. A task that has one is a project. */
  each: number;
  spent: number;
  isShared: boolean;
}

export function tasksOf(sheet: Sheet | undefined): Task[] {
  return (sheet ? detailsOf(sheet, 'task') : []).map((group) => ({
    name: group.title,
    progress: progressOf(group),
    pool: itemOf(group, 'pool')?.value ?? '',
    each: numberOf(group, 'each'),
    spent: numberOf(group, 'spent'),
    isShared: numberOf(group, 'shared') === 1,
  }));
}

export function projectsOf(sheet: Sheet | undefined): Task[] {
  return tasksOf(sheet).filter((task) => task.each > 0);
}

/** The task that a form names, or else the latest. */
export function taskIn(sheet: Sheet | undefined, name: unknown): Task | undefined {
  return tasksOf(sheet).findLast((task) => !name || task.name === name);
}

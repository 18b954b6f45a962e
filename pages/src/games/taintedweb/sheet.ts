// Reads which house rules a sheet plays by, and its hack or virus.
import type { Sheet } from '../../api/types';
import type { Progress } from '../../chronicle/details';
import { numberOf, progressOf } from '../../chronicle/details';
import { detailsOf, itemOf } from '../../live/useCharacter';

type HouseRule = 'pregnancy' | 'languages' | 'merits' | 'hacking' | 'viruses' | 'resources';

/** A character's latest hack or virus. Its times are in seconds. */
export interface Project {
  name: string;
  isVirus: boolean;
  status: string;
  isRunning: boolean;
  progress: Progress;
  difficulty: number;
  spent: number;
  step: number;
  /** The work that is left before a break is due. It is missing for one who needs no breaks. */
  untilBreak?: number;
  untilFatigue?: number;
}

/** Whether the table plays a group of the house rules. */
export function isPlayed(sheet: Sheet | undefined, rule: HouseRule): boolean {
  return sheet !== undefined && numberOf(detailsOf(sheet, 'house-rules')[0], rule) === 1;
}

export function projectOf(sheet: Sheet): Project | undefined {
  const group = detailsOf(sheet, 'project')[0];
  if (!group) {
    return undefined;
  }
  const status = itemOf(group, 'status')?.word ?? '';
  // A number of 0 is left out of its item, which is not the same as having no such item.
  const ifGiven = (key: string): number | undefined => itemOf(group, key) && numberOf(group, key);
  return {
    name: group.title,
    isVirus: itemOf(group, 'kind')?.word === 'virus',
    status,
    isRunning: status === 'running',
    progress: progressOf(group),
    difficulty: numberOf(group, 'difficulty'),
    spent: numberOf(group, 'spent'),
    step: numberOf(group, 'step'),
    untilBreak: ifGiven('next-break'),
    untilFatigue: ifGiven('fatigue'),
  };
}

// What a character has left this round, in the few words that fit on a phone.

import type { Sheet } from '../../api/types';
import { numberOf } from '../../chronicle/details';
import { detailsOf, groupOf } from '../../live/useCharacter';
import { hasStatus } from '../../table/statuses';

interface Allowance {
  name: string;
  value: string;
  isLeft: boolean;
}

interface Steps {
  withAction: number;
  ifOnlyMoving: number;
}

export function stepsOf(sheet: Sheet): Steps {
  const movement = detailsOf(sheet, 'movement')[0];
  return {
    withAction: numberOf(movement, 'steps'),
    ifOnlyMoving: numberOf(movement, 'steps-if-only-moving'),
  };
}

/** It is empty for one who is down, or in no fight. */
export function allowancesOf(sheet: Sheet): Allowance[] {
  const round = groupOf(sheet, 'this-round');
  if (!round) {
    return [];
  }
  const left = (key: string): number => numberOf(round, key);
  const isHeld = hasStatus(sheet, 'holding');
  const hasUsedGnosis = numberOf(detailsOf(sheet, 'gnosis-lock')[0], 'gnosis-used') === 1;
  const allowance = (name: string, amount: number, some = String(amount), none = '0'): Allowance => ({
    name,
    value: amount > 0 ? some : none,
    isLeft: amount > 0,
  });
  const noRage = hasUsedGnosis ? 'Locked' : '0';
  const has = (pool: string): boolean => sheet.meters?.some((meter) => meter.key === pool) === true;
  const forAnyone = [
    allowance('Normal Action', left('normal-action'), isHeld ? 'Held' : 'Ready', 'Gone'),
    allowance('Personal Activation', left('personal-activation'), 'Ready', 'Gone'),
    allowance('Steps to take', left('steps')),
  ];
  const forPools = [
    allowance('Rage actions', left('rage-actions'), undefined, noRage),
    allowance('Rage to spend', left('rage-to-spend'), undefined, noRage),
    allowance('Use of Gnosis', left('gnosis-allowed'), 'Open', 'Locked'),
  ];
  // Extra actions come in the Rage rounds even to one who has no Rage.
  const needsPools = has('rage') || has('gnosis') || left('rage-actions') > 0;
  return needsPools ? [...forAnyone, ...forPools] : forAnyone;
}

import type { Character } from '../../live/useCharacter';

export interface Verbs {
  always: string[];
  sometimes: string[];
}

const others = ['shift', 'stand-by', 'spend', 'step-sideways'];

/** The verbs on a character's screen. For one who is held, escaping has the place of moving, so that it is in sight. */
export function verbsFor({ glance, fight }: Character): Verbs {
  const has = (kind: string): boolean => glance.statuses?.some((status) => status.kind === kind) === true;
  const getAway = has('held') ? 'escape' : 'move';
  const recover = has('disarmed') ? ['act'] : [];
  if (fight) {
    return {
      always: ['attack', 'challenge', getAway, 'hold', ...others],
      sometimes: [...recover, 'release', 'stop', 'autoplay'],
    };
  }
  return { always: ['challenge', 'attack', ...others], sometimes: [...recover, 'escape', 'release', 'stop'] };
}

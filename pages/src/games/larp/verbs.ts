import type { Character } from '../../live/useCharacter';
import { hasStatus } from '../../table/statuses';

interface Verbs {
  always: string[];
  sometimes: string[];
}

/** The verbs on a character's screen. For one who is held, escaping has the place of moving, so that it is in sight. */
export function verbsFor({ glance, fight }: Character, isGM: boolean): Verbs {
  const getAway = hasStatus(glance, 'held') ? 'escape' : 'move';
  const recover = hasStatus(glance, 'disarmed') ? ['act'] : [];
  // Only Garou have a shape. For anyone else these verbs are under All actions.
  const others = glance.shape ? ['shift', 'stand-by', 'spend', 'step-sideways'] : ['stand-by', 'spend'];
  if (fight && isGM && !glance.players?.length) {
    // A phone shows the GM one row, and a foe's go is often left to its tactics.
    return {
      always: ['attack', 'autoplay', getAway, 'challenge', 'hold', ...others],
      sometimes: [...recover, 'release', 'stop'],
    };
  }
  if (fight) {
    return {
      always: ['attack', 'challenge', getAway, 'hold', ...others],
      sometimes: [...recover, 'release', 'stop', 'autoplay'],
    };
  }
  return {
    always: ['challenge', 'attack', ...others],
    sometimes: [...recover, 'escape', 'release', 'stop', 'meditate'],
  };
}

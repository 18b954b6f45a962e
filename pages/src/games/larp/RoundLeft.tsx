import './RoundLeft.css';
import type { JSX } from 'preact';
import type { Character } from '../../live/useCharacter';
import { classes } from '../../parts/words';
import { hasStatus } from '../../table/statuses';
import { allowancesOf } from './round';

/** What is left this round. It keeps its place for as long as the character is in a fight. */
export function RoundLeft({ character }: { character: Character }): JSX.Element | null {
  if (!character.fight) {
    return null;
  }
  const isSurprised = hasStatus(character.glance, 'surprised');
  const allowances = isSurprised ? [] : allowancesOf(character.sheet);
  const whyNone = isSurprised
    ? 'One who is surprised can only soak this round.'
    : 'One who is down has nothing left this round.';
  return (
    <ul class="round-left" aria-label="Left this round">
      {allowances.map(({ name, value, isLeft }) => (
        <li key={name} class={classes(!isLeft && 'spent')}>
          <span>{name}</span> <b>{value}</b>{' '}
        </li>
      ))}
      {allowances.length === 0 && <li class="spent">{whyNone}</li>}
    </ul>
  );
}

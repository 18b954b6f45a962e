import './Track.css';
import type { JSX } from 'preact';
import type { Box } from '../api/types';
import { byGroup, classes } from './words';

/** Health, as a paper sheet marks it. */
export function Track({ boxes, isLarge }: { boxes: Box[] | null | undefined; isLarge?: boolean }): JSX.Element | null {
  if (!boxes) {
    return null;
  }
  const hurt = boxes.filter((box) => box.damage);
  const level = hurt.at(-1)?.name ?? 'Unhurt';
  const amounts = byGroup(hurt, (box) => box.damage).map(([damage, marked]) => `${marked.length} ${damage}`);
  return (
    <span class={classes('track', isLarge && 'large')} role="img" aria-label={[level, ...amounts].join(', ')}>
      {boxes.map((box, index) => (
        <i key={index} class={box.damage} title={box.name}>
          {isLarge && !box.damage && box.penalty ? `−${box.penalty}` : ''}
        </i>
      ))}
      {isLarge && <small>{level}</small>}
    </span>
  );
}

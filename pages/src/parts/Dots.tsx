import './Dots.css';
import type { JSX } from 'preact';
import { classes } from './words';

interface Props {
  /** The dots on the sheet. */
  rating: number;
  /** What the trait counts as just now, if a form or a power has changed it. */
  now?: number;
  places?: number;
}

/** A trait's dots, as on a paper sheet. Those gained for now are gold, and those lost are struck out. */
export function Dots({ rating, now = rating, places = 5 }: Props): JSX.Element {
  const dots = Array.from({ length: Math.max(places, rating, now) }, (_, index) => index + 1);
  const label = now === rating ? String(rating) : `${now}, from ${rating}`;
  return (
    <span class="dots" role="img" aria-label={label}>
      {dots.map((dot) => (
        <i key={dot} class={classes(dot <= rating && 'own', dot <= now && 'held')} />
      ))}
    </span>
  );
}

import './Bar.css';
import type { JSX } from 'preact';
import { classes } from './words';

/** A bar that is filled to a part, from 0 to 1. The number must also be given in words beside it. */
export function Bar({ part, isBad }: { part: number; isBad?: boolean }): JSX.Element {
  return (
    <span class={classes('bar', isBad && 'bad')} aria-hidden="true">
      <i style={{ width: `${100 * Math.min(part, 1)}%` }} />
    </span>
  );
}

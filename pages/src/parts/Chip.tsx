import type { ComponentChildren, JSX } from 'preact';
import { classes } from './words';

interface Props {
  isOn: boolean;
  /** A dim chip can still be tapped. */
  isDim?: boolean;
  onTap(): void;
  children: ComponentChildren;
}

/** A small button that is on or off. */
export function Chip({ isOn, isDim, onTap, children }: Props): JSX.Element {
  return (
    <button type="button" class={classes('chip', isDim && 'dim')} aria-pressed={isOn} onClick={onTap}>
      {children}
    </button>
  );
}

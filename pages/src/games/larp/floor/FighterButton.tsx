import type { JSX } from 'preact';
import type { Fighter } from '../../../api/types';
import { Track } from '../../../parts/Track';
import { classes } from '../../../parts/words';

interface Props {
  who: Fighter;
  /** A few words under the name. */
  note: string;
  isDim?: boolean;
  /** For a button that is ticked, and does not act at once. */
  isOn?: boolean;
  onTap(): void;
}

/** A fighter's name and health, large enough for a thumb. */
export function FighterButton({ who, note, isDim, isOn, onTap }: Props): JSX.Element {
  return (
    <button type="button" class={classes('floor-fighter', isDim && 'dim')} aria-pressed={isOn} onClick={onTap}>
      <b class={classes(who.down && 'fallen')}>{who.name}</b> <Track boxes={who.track} /> <small>{note}</small>
    </button>
  );
}

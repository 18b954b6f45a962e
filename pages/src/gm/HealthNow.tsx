import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { Statuses } from '../parts/Statuses';
import { Track } from '../parts/Track';

/** How one character stands, since a dialog covers the sheet. Of several it shows nothing. */
export function HealthNow({ cast }: { cast: Fighter[] }): JSX.Element | null {
  const [who] = cast;
  if (!who || cast.length > 1) {
    return null;
  }
  return who.track ? <Track boxes={who.track} isLarge /> : <Statuses who={who} />;
}

import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { Statuses } from '../parts/Statuses';
import { Tokens } from '../parts/Tokens';
import { Track } from '../parts/Track';

/** How one character stands, since a dialog covers the sheet. Of several it shows nothing. */
export function HealthNow({ cast }: { cast: Fighter[] }): JSX.Element | null {
  const [who] = cast;
  if (!who || cast.length > 1) {
    return null;
  }
  const essence = who.meters?.find((meter) => meter.key === 'essence');
  if (essence && !who.track) {
    return <Tokens meter={essence} />;
  }
  return who.track ? <Track boxes={who.track} isLarge /> : <Statuses who={who} />;
}

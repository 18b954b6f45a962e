import '../gm/gm.css';
import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { isAtHand, mentionOf } from './scenes';

/** Warns a storyteller that the open sheet is of someone in another scene. */
export function AwayNotice({ who }: { who: Fighter }): JSX.Element | null {
  if (isAtHand(who, useTable().scenes)) {
    return null;
  }
  return <p class="warning">{`${who.name} is not in your scene, but in ${mentionOf(who.scene)}.`}</p>;
}

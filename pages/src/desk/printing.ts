import type { Glance } from '../api/types';
import { listOf } from '../parts/words';
import { hasStatus } from '../table/statuses';

type Printed = Pick<Glance, 'name' | 'players' | 'statuses'>;

/** A warning names no more characters than this, so that it fits over the buttons. */
const mostNamed = 3;

export function isHidden(who: Printed): boolean {
  return hasStatus(who, 'hidden');
}

/** Whether a character's sheet can be handed round the table. */
export function isPlayers(who: Printed): boolean {
  return Boolean(who.players?.length) && !isHidden(who);
}

function namesOf(cast: Printed[]): string {
  const names = cast.map((who) => who.name);
  return listOf(
    names.length > mostNamed ? [...names.slice(0, mostNamed - 1), `${names.length - mostNamed + 1} more`] : names,
  );
}

/** Says which of the GM's secrets a file of these characters would hold. It is empty if there are none. */
export function secrecyWarning(chosen: Printed[]): string {
  const hidden = chosen.filter(isHidden);
  const unplayed = chosen.filter((who) => !isPlayers(who) && !isHidden(who));
  const secrets = [
    hidden.length > 0 && `It gives away ${namesOf(hidden)}, whom you have hidden.`,
    unplayed.length > 0 && `It shows all about ${namesOf(unplayed)}, with your notes.`,
  ].filter(Boolean);
  return secrets.length > 0 ? `Keep this file from the players. ${secrets.join(' ')}` : '';
}

// How the floor sorts a fight's people.
import type { Fight, Fighter } from '../../../api/types';
import { isOn } from '../../../gm/cast';
import { byName } from '../../../parts/words';
import { hasStatus } from '../../../table/statuses';

export function holdersIn(fight: Fight): Fighter[] {
  return (fight.order ?? []).filter((who) => !who.down && hasStatus(who, 'holding'));
}

/** Everyone else in the fight, by name, so that each keeps a place when the order changes. */
export function othersBySide(fight: Fight, actor: Fighter): { foes: Fighter[]; friends: Fighter[] } {
  const others = (fight.order ?? []).filter((who) => who.id !== actor.id).toSorted(byName);
  const isFriend = (who: Fighter): boolean => actor.side !== undefined && isOn(who, actor.side);
  return { foes: others.filter((who) => !isFriend(who)), friends: others.filter(isFriend) };
}

/** The pool that a fighter has left, such as "Rage 3", or nothing if they have no such pool. */
export function poolText(who: Fighter, key: string): string {
  const meter = who.meters?.find((each) => each.key === key);
  return meter ? `${meter.name} ${meter.current}` : '';
}

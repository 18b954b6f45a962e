import type { Offer } from '../api/types';
import type { Character } from '../live/useCharacter';

type Bar = NonNullable<Offer['barred']>;

/** A bar for a tile. Offers are not fetched again as the go passes between others, so it does not name who has it. */
export function briefly(bar: Bar, { name, glance, fight }: Character): Bar {
  const isAnothersGo = !glance.go && fight?.order?.some((who) => who.go);
  return bar.rule === 'table.turn' && isAnothersGo ? { ...bar, text: `it is not ${name}’s go` } : bar;
}

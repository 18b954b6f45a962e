import type { Offer } from '../api/types';
import type { Character } from '../live/useCharacter';

type Bar = NonNullable<Offer['barred']>;

/** Rewords a bar that names whose go it is. Offers are not fetched again as the go passes between others. */
export function barForTile(bar: Bar, { name, glance, fight }: Character): Bar {
  const isAnothersGo = !glance.go && fight?.order?.some((who) => who.go);
  return bar.rule === 'table.turn' && isAnothersGo ? { ...bar, text: `it is not ${name}’s go` } : bar;
}

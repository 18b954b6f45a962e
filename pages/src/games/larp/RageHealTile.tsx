import type { JSX } from 'preact';
import type { Fighter } from '../../api/types';
import { useOffer } from '../../live/useOffer';
import { VerbTile } from '../../offers/VerbTile';

/** The way back up for one who is down. Only Garou have a shape, and only they are offered it. */
export function RageHealTile({ who }: { who: Fighter }): JSX.Element | null {
  const given = { who: who.name };
  const { offer } = useOffer(who.shape ? { verb: 'rage-heal', values: given } : null);
  return offer ? <VerbTile offer={offer} given={given} /> : null;
}

import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import type { Character } from '../../live/useCharacter';
import { useOffer } from '../../live/useOffer';
import { VerbTile } from '../../offers/VerbTile';

/** A verb that keeps its place while it is barred, and says why. A player's list lacks it then, so it is opened. */
export function KeptTile({ character, verb }: { character: Character; verb: string }): JSX.Element | null {
  const outline = useTable().verb(verb);
  const given = { who: character.name };
  const listed = character.offers.find((offer) => offer.verb === verb);
  const opened = useOffer(outline && !listed ? { verb, values: given } : null);
  if (!outline) {
    return null;
  }
  return <VerbTile offer={listed ?? opened.offer ?? outline} given={given} />;
}

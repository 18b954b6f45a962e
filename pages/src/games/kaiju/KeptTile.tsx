import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import type { Character } from '../../live/useCharacter';
import { useOffer } from '../../live/useOffer';
import { VerbTile } from '../../offers/VerbTile';
import { mainChance } from '../../parts/chances';

interface Props {
  character: Character;
  verb: string;
  withOdds?: boolean;
}

/** A verb that keeps its place while it is barred, and says why. A player's list lacks it then, so it is opened. */
export function KeptTile({ character, verb, withOdds }: Props): JSX.Element | null {
  const outline = useTable().verb(verb);
  const given = { who: character.name };
  const listed = character.offers.find((offer) => offer.verb === verb);
  const opened = useOffer(outline && (withOdds || !listed) ? { verb, values: given } : null, withOdds ? 'own' : 'none');
  if (!outline) {
    return null;
  }
  const offer = listed ?? opened.offer ?? outline;
  const odds = opened.offer?.odds;
  // The tile's height is fixed, so a bar takes the room of the cost, and odds take that of the help.
  const terms = offer.barred ? { cost: undefined } : { odds, help: mainChance(odds) ? '' : offer.help };
  return <VerbTile offer={{ ...offer, ...terms }} given={given} />;
}

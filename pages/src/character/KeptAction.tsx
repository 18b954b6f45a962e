import type { JSX } from 'preact';
import type { Offer } from '../api/types';
import { useTable } from '../live/table';
import type { Character } from '../live/useCharacter';
import { useOffer } from '../live/useOffer';
import { openVerb } from '../offers/act';
import { VerbTile } from '../offers/VerbTile';
import { Tile } from '../parts/Tile';
import { barForTile } from './bars';

interface Props {
  character: Character;
  /** The verb as the table lists it, not judged for anyone. */
  outline: Offer;
  isMain: boolean;
  isBrief: boolean;
}

/** A verb that keeps its place and its size while it is barred, and says why. */
export function KeptAction({ character, outline: { verb, label }, isMain, isBrief }: Props): JSX.Element {
  const table = useTable();
  const given = { who: character.name };
  const listed = character.offers.find((each) => each.verb === verb);
  // A player's list leaves out what is barred, so the verb is opened for its reason.
  const opened = useOffer(listed ? null : { verb, values: given }).offer;
  const offer = listed ?? (opened?.barred && opened);
  if (!offer) {
    return <Tile class="kept dim" label={`${label}…`} verb={verb} onTap={() => openVerb(table, verb, given)} />;
  }
  const terms = offer.barred && { barred: barForTile(offer.barred, character), cost: undefined };
  return (
    <VerbTile offer={{ ...offer, ...terms }} given={given} isBrief={isBrief} class={isMain ? 'kept primary' : 'kept'} />
  );
}

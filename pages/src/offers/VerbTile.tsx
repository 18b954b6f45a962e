import type { JSX } from 'preact';
import type { Offer, Values } from '../api/types';
import { useTable } from '../live/table';
import { Tile } from '../parts/Tile';
import { act, openVerb } from './act';
import { usePriceRange } from './usePriceRange';

interface Props {
  offer: Offer;
  given?: Values;
  /** Leaves out the line on what it does, for a verb whose dialog says that. */
  isBrief?: boolean;
  class?: string;
  /** It is called first, so that a menu can close. */
  onTap?(): void;
}

/** The button of a verb. It gives the command if there is nothing to ask, and else opens its dialog. */
export function VerbTile({ offer, given = {}, isBrief, class: style, onTap }: Props): JSX.Element {
  const table = useTable();
  const asksMore = offer.verb in table.game.dialogs || (offer.params ?? []).some((param) => !(param.name in given));
  const price = usePriceRange(offer, given);
  const tap = (): void => {
    onTap?.();
    if (asksMore) {
      openVerb(table, offer.verb, given);
    } else {
      void act(table, { verb: offer.verb, values: given }, offer);
    }
  };
  return (
    <Tile
      label={asksMore ? `${offer.label}…` : offer.label}
      help={isBrief && asksMore ? undefined : offer.help}
      terms={offer}
      price={price}
      verb={offer.verb}
      class={style}
      onTap={tap}
    />
  );
}

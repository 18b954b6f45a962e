import type { JSX } from 'preact';
import type { Offer } from '../api/types';
import { useTable } from '../live/table';
import { paramOf, useOffer } from '../live/useOffer';
import { useRemembered } from '../live/useRemembered';
import { act, openVerb } from '../offers/act';
import { Tile } from '../parts/Tile';
import { listOf, sentence } from '../parts/words';
import { suggestedIn } from './suggested';

/** A rite or a challenge spends no XP, so it goes by its choice and not by its verb. */
function labelOf(offer: Offer): string {
  const what = offer.verb === 'advance' ? paramOf(offer, 'what') : undefined;
  return what?.choices?.find((choice) => choice.value === what.value)?.label ?? offer.label;
}

/** The first command that the rules have lately suggested, such as a Rage roll for a wound. */
export function Suggestions(): JSX.Element | null {
  const table = useTable();
  const [settled = [], setSettled] = useRemembered<string[]>('suggestions settled');
  // What waits for approval has its own list, and must not push a fight's suggestions aside.
  const first = suggestedIn(table.feed.entries).find(
    ({ id, selection }) => !settled.includes(id) && table.verb(selection.verb) && selection.verb !== 'approve',
  );
  const { offer, isCurrent } = useOffer(first?.selection ?? null, 'own');
  if (!first || !offer || (offer.barred && isCurrent)) {
    return null;
  }
  const settle = (): void => setSettled([...settled.slice(-20), first.id]);
  const who = [first.selection.values?.who ?? []].flat().map(String);
  // A boon is chosen for good, so all of them are shown first. Healing by Rage may have been thrown by hand.
  const asksFirst = offer.verb === 'choose-boon' || offer.verb === 'rage-heal';
  const label = [labelOf(offer), listOf(who)].filter(Boolean).join(': ');
  const take = (): unknown =>
    asksFirst ? openVerb(table, offer.verb, { who: who[0] }) : act(table, first.selection, offer, settle);
  return (
    <div key={first.id} class="suggestion">
      <Tile
        label={asksFirst ? `${label}…` : label}
        help={sentence(first.reason ?? '')}
        terms={offer}
        awaitsOdds
        onTap={take}
      />
      <button type="button" class="quiet" onClick={settle}>
        Skip
      </button>
    </div>
  );
}

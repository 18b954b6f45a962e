import type { JSX } from 'preact';
import { useTable } from '../live/table';
import type { Character } from '../live/useCharacter';
import { paramOf, useOffer } from '../live/useOffer';
import { act } from '../offers/act';
import { costsText } from '../parts/costs';
import { Tile } from '../parts/Tile';
import { barForTile } from './bars';
import { type LastAttack, useLastAttack } from './useLastAttack';

/** The last attack, in one tap. Until there is one, Attack has its room. */
export function AttackAgain({ character }: { character: Character }): JSX.Element | null {
  const table = useTable();
  const [last, remember] = useLastAttack(character.glance);
  const values = { who: character.name, ...last };
  const selection = { verb: 'attack', values };
  const { offer } = useOffer(last.target ? selection : null, 'own');
  if (!last.target) {
    return null;
  }
  const labelOf = (name: keyof LastAttack): string | undefined =>
    paramOf(offer, name)?.choices?.find((choice) => choice.value === last[name])?.label;
  const parts = [labelOf('with') ?? 'Usual weapon', labelOf('range'), labelOf('fire'), costsText(offer?.cost)];
  return (
    <Tile
      key={last.target}
      class="again"
      label={`Again: ${last.target}`}
      help={parts.filter(Boolean).join(' · ')}
      terms={{ odds: offer?.odds, barred: offer?.barred && barForTile(offer.barred, character) }}
      awaitsOdds
      onTap={() => act(table, selection, offer, () => remember(values))}
    />
  );
}

import type { JSX } from 'preact';
import { useTable } from '../live/table';
import type { Character } from '../live/useCharacter';
import { paramOf, useOffer } from '../live/useOffer';
import { act } from '../offers/act';
import { Tile } from '../parts/Tile';
import { useLastAttack } from './useLastAttack';

/** The last attack, in one tap. It keeps its place while there is none. */
export function AttackAgain({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const [last, remember] = useLastAttack(character.glance);
  const values = { who: character.name, ...last };
  const selection = { verb: 'attack', values };
  const { offer } = useOffer(last.target ? selection : null, true);
  if (!last.target) {
    return (
      <button type="button" class="tile again" disabled>
        <b>Attack again</b> <small>The last attack is kept here.</small>
      </button>
    );
  }
  const weapon = paramOf(offer, 'with')?.choices?.find((choice) => choice.value === last.with);
  const range = paramOf(offer, 'range')?.choices?.find((choice) => choice.value === last.range);
  return (
    <Tile
      key={last.target}
      class="again"
      label={`Again: ${last.target}`}
      help={[weapon?.label ?? 'The usual weapon', range?.label].filter(Boolean).join(' · ')}
      terms={offer}
      awaitsOdds
      onTap={() => act(table, selection, offer, () => remember(values))}
    />
  );
}

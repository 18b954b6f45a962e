import type { JSX } from 'preact';
import { type Character, groupOf } from '../../live/useCharacter';
import { paramOf, useOffer } from '../../live/useOffer';
import { isSameWord } from '../../offers/fields/keys';
import { ItemList } from '../../parts/ItemList';
import { title } from '../../parts/words';

export const powerKeys = ['gifts', 'fetishes', 'talens'];

/** The powers that have no button, such as a Gift that buys a retest. Without this the sheet would not show them. */
export function OtherPowers({ character }: { character: Character }): JSX.Element | null {
  const { offer } = useOffer({ verb: 'use', values: { who: character.name } });
  const usable = paramOf(offer, 'power')?.choices ?? [];
  const items = powerKeys
    .flatMap((key) => groupOf(character.sheet, key)?.items ?? [])
    .filter((item) => !usable.some((power) => isSameWord(power.value, item.name)))
    .map((item) => ({ ...item, name: title(item.name) }));
  if (!offer || items.length === 0) {
    return null;
  }
  return <ItemList group={{ title: 'Powers that need no button', items }} />;
}

import type { JSX } from 'preact';
import type { Group, Item, Sheet } from '../../api/types';
import { detailsOf, itemOf } from '../../live/useCharacter';
import { ItemList } from '../../parts/ItemList';
import { title } from '../../parts/words';

function itemFor(specialty: Group): Item {
  const trait = itemOf(specialty, 'trait')?.word;
  const text = itemOf(specialty, 'text')?.value ?? '';
  return { name: trait && text ? `${title(trait)}: ${text}` : specialty.title };
}

/** Each specialty, after the name of its trait. */
export function Specialties({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const items = detailsOf(sheet, 'specialty').map(itemFor);
  return items.length > 0 ? <ItemList group={{ title: 'Specialties', items }} /> : null;
}

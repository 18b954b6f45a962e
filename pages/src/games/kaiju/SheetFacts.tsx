import type { JSX } from 'preact';
import type { Group, Sheet } from '../../api/types';
import { numberOf } from '../../chronicle/details';
import { detailsOf, groupOf } from '../../live/useCharacter';
import { ItemList } from '../../parts/ItemList';
import { listOf, signed, title } from '../../parts/words';
import { detailOf } from './sheet';

/** The rest of a paper sheet: how the Kaiju comes, its people, what it has, and what it has earned. */
export function SheetFacts({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const namesIn = (group: Group | undefined): string[] => group?.items?.map((item) => item.name) ?? [];
  const manifests = detailOf(sheet, 'identity', 'manifests')?.word;
  const armour = detailsOf(sheet, 'armour')[0];
  const lines = {
    Manifests: manifests && title(manifests),
    Touchstone: listOf(namesIn(detailsOf(sheet, 'touchstone')[0])),
    Support: listOf(namesIn(detailsOf(sheet, 'support')[0])),
    Powers: listOf(namesIn(groupOf(sheet, 'powers')).map(title)),
    Weapons: listOf(detailsOf(sheet, 'weapon').map((weapon) => title(weapon.title))),
    Armour: armour && `${signed(numberOf(armour, 'stun'))} on stun, ${signed(numberOf(armour, 'wound'))} on wounds`,
    XP: detailOf(sheet, 'identity', 'xp')?.value,
    KP: detailOf(sheet, 'identity', 'kp')?.value,
  };
  const items = Object.entries(lines).flatMap(([name, value]) => (value ? [{ name, value }] : []));
  return items.length > 0 ? <ItemList group={{ title: 'Particulars', items }} /> : null;
}

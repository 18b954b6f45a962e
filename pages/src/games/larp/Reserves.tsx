import './Reserves.css';
import type { JSX } from 'preact';
import type { Sheet } from '../../api/types';
import { groupOf, itemOf } from '../../live/useCharacter';
import { Tokens } from '../../parts/Tokens';
import { categoriesOf, traitKeys } from './categories';

/** The traits that are left to bid, the points that are left to spend, and what is left of the armour. */
export function Reserves({ sheet }: { sheet: Sheet }): JSX.Element {
  const traits = categoriesOf(sheet)
    .filter(({ key }) => traitKeys.includes(key))
    .map(({ key, name, left, most }) => ({ key, name, current: left, max: most }));
  const pools = (sheet.meters ?? []).filter(({ key }) => !traitKeys.includes(key));
  const worn = itemOf(groupOf(sheet, 'armour'), 'worn');
  const armour = worn ? [{ key: 'armour', name: 'Armour', current: worn.number ?? 0, max: worn.max ?? 0 }] : [];
  return (
    <div class="reserves">
      {[...traits, ...pools, ...armour].map((meter) => (
        <Tokens key={meter.key} meter={meter} />
      ))}
    </div>
  );
}

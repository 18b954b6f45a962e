import './Reserves.css';
import type { JSX } from 'preact';
import type { Sheet } from '../../api/types';
import { Tokens } from '../../parts/Tokens';
import { categoriesOf, traitKeys } from './categories';

/** The traits that are left to bid, and the points that are left to spend. */
export function Reserves({ sheet }: { sheet: Sheet }): JSX.Element {
  const traits = categoriesOf(sheet)
    .filter(({ key }) => traitKeys.includes(key))
    .map(({ key, name, left, most }) => ({ key, name, current: left, max: most }));
  const pools = (sheet.meters ?? []).filter(({ key }) => !traitKeys.includes(key));
  return (
    <div class="reserves">
      {[...traits, ...pools].map((meter) => (
        <Tokens key={meter.key} meter={meter} />
      ))}
    </div>
  );
}

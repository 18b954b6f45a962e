import type { JSX } from 'preact';
import type { Sheet } from '../../../api/types';
import { groupOf, itemOf } from '../../../live/useCharacter';
import { capital, duration } from '../../../parts/words';

/** When time alone heals the next level. */
export function Healing({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const next = itemOf(groupOf(sheet, 'healing'), 'next-level');
  if (!next) {
    return null;
  }
  return (
    <p class="hint">
      {capital(next.name)} heals in {duration(next.number ?? 0)}.
    </p>
  );
}

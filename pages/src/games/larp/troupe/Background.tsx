import type { JSX } from 'preact';
import { type Character, groupOf } from '../../../live/useCharacter';
import { ItemList } from '../../../parts/ItemList';

/** The groups of a sheet that seldom change. */
export const backgroundKeys = ['backgrounds', 'rites', 'merits', 'flaws', 'scars'];

export function Background({ character }: { character: Character }): JSX.Element {
  const groups = backgroundKeys.flatMap((key) => groupOf(character.sheet, key) ?? []);
  return (
    <>
      {groups.map((group) => (
        <ItemList key={group.key} group={group} />
      ))}
      {groups.length === 0 && <p class="hint">There are no backgrounds, rites, merits, flaws or scars.</p>}
    </>
  );
}

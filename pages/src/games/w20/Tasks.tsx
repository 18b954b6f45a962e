import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { type Character, groupOf } from '../../live/useCharacter';
import { openVerb } from '../../offers/act';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { capital } from '../../parts/words';

/** The extended rolls that are under way. Tapping one goes on with it. */
export function Tasks({ character }: { character: Character }): JSX.Element | null {
  const table = useTable();
  const tasks = groupOf(character.sheet, 'tasks')?.items ?? [];
  if (tasks.length === 0) {
    return null;
  }
  return (
    <Section name="Extended rolls">
      <div class="tiles">
        {tasks.map(({ name, number = 0, max }) => (
          <Tile
            key={name}
            label={`${capital(name)}…`}
            help={`${number} of ${max} so far. Tap to roll again.`}
            onTap={() => openVerb(table, 'roll', { who: character.name, task: name })}
          />
        ))}
      </div>
    </Section>
  );
}

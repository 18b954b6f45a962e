import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import type { Character } from '../../live/useCharacter';
import { openVerb } from '../../offers/act';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { capital } from '../../parts/words';
import { tasksOf } from './downtime/projects';

/** The extended rolls under way that take no downtime. Tapping one goes on with it. */
export function Tasks({ character }: { character: Character }): JSX.Element | null {
  const table = useTable();
  const tasks = tasksOf(character.sheet).filter((task) => task.each === 0);
  if (tasks.length === 0) {
    return null;
  }
  return (
    <Section name="Extended rolls">
      <div class="tiles">
        {tasks.map(({ name, progress }) => (
          <Tile
            key={name}
            label={`${capital(name)}…`}
            help={`${progress.has} of ${progress.needs} so far. Tap to roll again.`}
            onTap={() => openVerb(table, 'roll', { who: character.name, task: name })}
          />
        ))}
      </div>
    </Section>
  );
}

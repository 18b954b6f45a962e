import type { JSX } from 'preact';
import { useTable } from '../../../live/table';
import { type Character, detailsOf } from '../../../live/useCharacter';
import { openVerb } from '../../../offers/act';
import { Section } from '../../../parts/Section';
import { Tile } from '../../../parts/Tile';
import { capital, title } from '../../../parts/words';

/** The viruses that are finished, each with its ratings. */
export function Viruses({ character }: { character: Character }): JSX.Element | null {
  const table = useTable();
  const viruses = detailsOf(character.sheet, 'virus');
  if (viruses.length === 0) {
    return null;
  }
  return (
    <Section name="Finished viruses">
      <div class="tiles broad">
        {viruses.map((virus) => (
          <Tile
            key={virus.title}
            label={`Unleash ${title(virus.title)}…`}
            help={virus.items?.map(({ name, number }) => `${capital(name)}\u00a0${number}`).join(' · ')}
            verb="unleash"
            onTap={() => openVerb(table, 'unleash', { who: character.name, virus: virus.title })}
          />
        ))}
      </div>
    </Section>
  );
}

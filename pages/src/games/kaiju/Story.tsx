import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { type Character, groupOf } from '../../live/useCharacter';
import { act, openVerb } from '../../offers/act';
import { Section } from '../../parts/Section';
import { capital } from '../../parts/words';

/** The lasting changes to a character's story, which the GM can add to and take off. */
export function Story({ character }: { character: Character }): JSX.Element | null {
  const table = useTable();
  const who = character.name;
  const changes = groupOf(character.sheet, 'story')?.items?.map((item) => item.name) ?? [];
  if (changes.length === 0 && !table.isGM) {
    return null;
  }
  const drop = (change: string): Promise<void> => act(table, { verb: 'story', values: { who, drop: change } });
  return (
    <Section name="Story">
      {changes.map((change, index) => (
        <div key={index} class="row">
          <p class="grow">{capital(change)}</p>
          {table.isGM && (
            <button type="button" aria-label={`Take off: ${change}`} data-verb="story" onClick={() => drop(change)}>
              Take off
            </button>
          )}
        </div>
      ))}
      {table.isGM && (
        <button type="button" data-verb="story" onClick={() => openVerb(table, 'story', { who })}>
          {table.labelOf('story')}…
        </button>
      )}
    </Section>
  );
}

import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import type { Character } from '../../live/useCharacter';
import { act, openVerb } from '../../offers/act';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';

/** What only the GM calls for: a frenzy and its end, and a new game night. */
export function GMCalls({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const who = character.name;
  const isInFrenzy = character.glance.statuses?.some((status) => status.kind === 'frenzy');
  const opener = (verb: string, given = {}): JSX.Element => (
    <Tile
      key={verb}
      label={`${table.labelOf(verb)}…`}
      help={table.verb(verb)?.help}
      verb={verb}
      onTap={() => openVerb(table, verb, given)}
    />
  );
  return (
    <Section name="The GM’s calls">
      <div class="tiles">
        {isInFrenzy ? (
          <Tile
            label="End the frenzy"
            help="Takes the frenzy off the sheet, at no cost."
            onTap={() => act(table, { verb: 'set', values: { who, keys: { frenzy: false } } })}
          />
        ) : (
          opener('frenzy', { who })
        )}
        {opener('refresh')}
      </div>
    </Section>
  );
}

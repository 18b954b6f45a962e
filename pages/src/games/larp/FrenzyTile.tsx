import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { allowed, type Character } from '../../live/useCharacter';
import { act } from '../../offers/act';
import { VerbTile } from '../../offers/VerbTile';
import { Tile } from '../../parts/Tile';
import { hasStatus } from '../../table/statuses';

/** The GM's button that tests for a frenzy, or ends one. Those who cannot frenzy have none. */
export function FrenzyTile({ character }: { character: Character }): JSX.Element | null {
  const table = useTable();
  const who = character.name;
  if (hasStatus(character.glance, 'frenzy')) {
    const end = { verb: 'set', values: { who, keys: { frenzy: false } } };
    return <Tile label="End the frenzy" help="Takes it off the sheet, at no cost." onTap={() => act(table, end)} />;
  }
  const offer = allowed(character, 'frenzy');
  return offer ? <VerbTile offer={offer} given={{ who }} /> : null;
}

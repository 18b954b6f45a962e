import type { ComponentChildren, JSX } from 'preact';
import type { Offer } from '../api/types';
import { useTable } from '../live/table';
import { allowed, type Character } from '../live/useCharacter';
import { openVerb } from '../offers/act';
import { VerbTile } from '../offers/VerbTile';
import { openDialog } from '../parts/dialogs';
import { Tile } from '../parts/Tile';
import { AllActions } from './AllActions';

interface Props {
  character: Character;
  /** These verbs keep their places, and are dim while they are barred. The first stands out. */
  always: string[];
  /** These come after them, and only while they can be given. */
  sometimes?: string[];
  /** More tiles, which come first. */
  children?: ComponentChildren;
}

/** A character's common verbs, and the way to all the others. */
export function Actions({ character, always, sometimes = [], children }: Props): JSX.Element {
  const table = useTable();
  const given = { who: character.name };
  const slot = ({ verb, label }: Offer, index: number): JSX.Element => {
    const offer = character.offers.find((each) => each.verb === verb);
    if (!offer) {
      // A player is not offered what is barred, but its dialog says why.
      return <Tile key={verb} class="dim" label={`${label}…`} verb={verb} onTap={() => openVerb(table, verb, given)} />;
    }
    return <VerbTile key={verb} offer={offer} given={given} isBrief class={index === 0 ? 'primary' : undefined} />;
  };
  return (
    <fieldset class="tiles" aria-label={`What ${character.name} can do`}>
      {children}
      {always.flatMap((verb) => table.verb(verb) ?? []).map(slot)}
      <Tile label="All actions…" onTap={() => openDialog(<AllActions id={character.glance.id} />)} />
      {sometimes
        .flatMap((verb) => allowed(character, verb) ?? [])
        .map((offer) => (
          <VerbTile key={offer.verb} offer={offer} given={given} />
        ))}
    </fieldset>
  );
}

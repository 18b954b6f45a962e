import './Actions.css';
import type { ComponentChildren, JSX } from 'preact';
import { useTable } from '../live/table';
import { allowed, type Character } from '../live/useCharacter';
import { VerbTile } from '../offers/VerbTile';
import { openDialog } from '../parts/dialogs';
import { Tile } from '../parts/Tile';
import { AllActions } from './AllActions';
import { KeptAction } from './KeptAction';

interface Props {
  character: Character;
  /** These verbs keep their places, and say why while they are barred. The first stands out. */
  always: string[];
  /** These come after them, and only while they can be given. */
  sometimes?: string[];
  /** Has even the verbs that open a dialog say what they do. */
  explains?: boolean;
  /** More tiles, which share the row of the first verb. */
  children?: ComponentChildren;
}

/** A character's common verbs, and the way to all the others. */
export function Actions({ character, always, sometimes = [], explains, children }: Props): JSX.Element {
  const table = useTable();
  const given = { who: character.name };
  const slots = always
    .flatMap((verb) => table.verb(verb) ?? [])
    .map((outline, index) => (
      <KeptAction key={outline.verb} character={character} outline={outline} isMain={index === 0} isBrief={!explains} />
    ));
  return (
    <fieldset class="tiles" aria-label={`What ${character.name} can do`}>
      {children ? (
        <div class="main-action">
          {slots[0]}
          {children}
        </div>
      ) : (
        slots[0]
      )}
      {slots.slice(1)}
      <Tile
        class="kept"
        label="All actions…"
        help={explains ? 'Find any other.' : undefined}
        onTap={() => openDialog(<AllActions id={character.glance.id} />)}
      />
      {sometimes
        .flatMap((verb) => allowed(character, verb) ?? [])
        .map((offer) => (
          <VerbTile key={offer.verb} offer={offer} given={given} />
        ))}
    </fieldset>
  );
}

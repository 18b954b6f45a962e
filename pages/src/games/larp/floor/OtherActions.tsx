import type { JSX } from 'preact';
import type { Fighter } from '../../../api/types';
import { AllActions } from '../../../character/AllActions';
import { Powers } from '../../../character/Powers';
import { useTable } from '../../../live/table';
import { allowed, useCharacter } from '../../../live/useCharacter';
import { act, openVerb } from '../../../offers/act';
import { VerbTile } from '../../../offers/VerbTile';
import { Dialog } from '../../../parts/Dialog';
import { closeDialog, replaceDialog } from '../../../parts/dialogs';
import { Section } from '../../../parts/Section';
import { Tile } from '../../../parts/Tile';
import { shortened } from '../../../parts/words';
import { MobTile } from '../MobTile';

const verbs = ['escape', 'release', 'shift', 'move', 'challenge', 'act', 'step-sideways', 'frenzy'];

/** What the one who acts can do besides an attack, and the ways to change the fight itself. */
export function OtherActions({ actor }: { actor: Fighter }): JSX.Element {
  const table = useTable();
  const character = useCharacter(actor);
  const given = { who: actor.name };
  const bringIn = (): void => {
    closeDialog();
    openVerb(table, 'join', given);
  };
  const end = (): Promise<void> => act(table, { verb: 'end', values: given }, undefined, closeDialog);
  return (
    <Dialog name={`${shortened(actor.name)}: another action`}>
      {character && (
        <>
          <div class="tiles">
            {verbs
              .flatMap((verb) => allowed(character, verb) ?? [])
              .map((offer) => (
                <VerbTile key={offer.verb} offer={offer} given={given} isBrief onTap={closeDialog} />
              ))}
            <MobTile leader={actor} onTap={closeDialog} />
            <Tile label="All actions…" onTap={() => replaceDialog(<AllActions id={actor.id} />)} />
          </div>
          <Powers character={character} onTap={closeDialog} />
          <Section name="The fight">
            <div class="tiles">
              <Tile label="Bring in…" verb="join" onTap={bringIn} />
              <Tile label={table.labelOf('end')} verb="end" onTap={end} />
            </div>
          </Section>
        </>
      )}
    </Dialog>
  );
}

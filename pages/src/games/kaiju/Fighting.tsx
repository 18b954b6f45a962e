import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Fight } from '../../api/types';
import { Actions } from '../../character/Actions';
import { AttackAgain } from '../../character/AttackAgain';
import { Powers } from '../../character/Powers';
import { type Character, detailsOf } from '../../live/useCharacter';
import { classes } from '../../parts/words';
import { hasStatus } from '../../table/statuses';
import { KeptTile } from './KeptTile';

const inFight = ['attack', 'terrain', 'hold', 'muster', 'distract', 'talk-down', 'intimidate', 'act'];
const whileHeld = ['escape', 'terrain'];
const whileHolding = ['attack', 'throw', 'take', 'release', 'intimidate', 'talk-down'];

/** A hold leaves each of its two parties only a few actions, so those take the place of the usual ones. */
function mainVerbsOf(character: Character): string[] {
  if (hasStatus(character.glance, 'held')) {
    return whileHeld;
  }
  return detailsOf(character.sheet, 'captive').length > 0 ? whileHolding : inFight;
}

/** The verbs that have a button only while they can be given. */
export const situational = ['escape', 'throw', 'take', 'release', 'coup-de-grace', 'stop', 'bestow', 'autoplay'];

/**
 * One round's buttons. Its first action closes Defend and Guard for everyone, so the actions and powers of whoever
 * goes first are covered until they have asked the table.
 */
export function Fighting({ character, fight }: { character: Character; fight: Fight }): JSX.Element {
  const [hasAsked, setAsked] = useState(false);
  const always = mainVerbsOf(character);
  const isDeclaring = fight.phase === 'declarations';
  const mustAsk = isDeclaring && character.glance.go === true && !hasAsked;
  return (
    <>
      <section class={classes('section stances', isDeclaring && 'open')} aria-label="Defend or guard">
        <h3>{isDeclaring ? 'Now, before anyone acts' : 'As each round starts'}</h3>
        <div class="tiles">
          <KeptTile character={character} verb="defend" />
          <KeptTile character={character} verb="guard" />
        </div>
      </section>
      <div class="gated">
        <div class="stack" inert={mustAsk}>
          <Actions
            character={character}
            always={always}
            explains
            sometimes={situational.filter((verb) => !always.includes(verb))}
          >
            <AttackAgain character={character} />
          </Actions>
          <Powers character={character} />
        </div>
        {mustAsk && (
          <div class="gate">
            <p>
              <b>Is anyone else defending or guarding?</b> Ask the table, since your action ends their chance.
            </p>
            <button type="button" class="primary" onClick={() => setAsked(true)}>
              All are ready
            </button>
          </div>
        )}
      </div>
    </>
  );
}

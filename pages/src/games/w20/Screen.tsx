import './w20.css';
import type { ComponentChildren, JSX } from 'preact';
import { Actions } from '../../character/Actions';
import { AttackAgain } from '../../character/AttackAgain';
import { OtherGroups } from '../../character/OtherGroups';
import { Portrait } from '../../character/Portrait';
import { Powers } from '../../character/Powers';
import { type Character, detailsOf } from '../../live/useCharacter';
import { BetweenFights } from './BetweenFights';
import { Declarations } from './Declarations';
import { Forms } from './Forms';
import { Specialties } from './Specialties';
import { Tasks } from './Tasks';
import { Traits, traitGroupsOf } from './Traits';

interface Props {
  character: Character;
  /** What a variant of the game adds under the actions, and the keys of the sheet's groups that this stands for. */
  children?: ComponentChildren;
  drawn?: string[];
  /** What a variant puts ahead of the actions. */
  first?: ComponentChildren;
}

const inFight = ['attack', 'shift', 'act'];
const atPeace = ['roll', 'shift', 'attack'];
const situational = ['remain-active', 'shake-off', 'escape', 'release', 'calm', 'stand', 'stop', 'reload'];
const stances = ['delay', 'aim', 'take-cover'];
const outsideFights = ['step-sideways', 'ambush', 'advance'];
const fromTotem = ['claim-boon', 'draw'];
const betweenFights = ['tasks', 'downtime', 'healing', 'pack', 'renown', 'ledger'];
const powerLists = ['gifts', 'rites', 'fetishes', 'talens', 'charms', 'powers'];

/** A Werewolf sheet, under what the character can do in this part of the turn. */
export function Screen({ character, children, drawn = [], first }: Props): JSX.Element {
  const { glance, sheet, fight } = character;
  const isDeclaring = fight?.phase === 'declarations';
  const traitKeys = traitGroupsOf(sheet).map((group) => group.key ?? '');
  const canShift = detailsOf(sheet, 'form').length > 0;
  const always = (fight ? inFight : atPeace).filter((verb) => verb !== 'shift' || canShift);
  // A GM who taps through a row of foes must not play a player's go by mistake.
  const tactics = glance.players?.length ? [] : ['autoplay'];
  const inTurn = [...tactics, ...(isDeclaring ? [] : stances), ...fromTotem];
  const sometimes = [...situational, ...(fight ? inTurn : outsideFights)];
  return (
    <>
      <Portrait who={glance} summary={sheet.summary} />
      {first}
      {isDeclaring && <Declarations character={character} />}
      <Actions character={character} always={always} sometimes={sometimes} explains>
        {fight && !isDeclaring && <AttackAgain character={character} />}
      </Actions>
      {children}
      {!fight && <BetweenFights character={character} />}
      <Tasks character={character} />
      <Powers character={character} />
      <Traits character={character} />
      <Specialties sheet={sheet} />
      <Forms sheet={sheet} />
      {fight && <BetweenFights character={character} />}
      <OtherGroups sheet={sheet} except={[...traitKeys, ...powerLists, ...betweenFights, 'specialties', ...drawn]} />
    </>
  );
}

import './w20.css';
import type { ComponentChildren, JSX } from 'preact';
import { Actions } from '../../character/Actions';
import { AttackAgain } from '../../character/AttackAgain';
import { OtherGroups } from '../../character/OtherGroups';
import { Portrait } from '../../character/Portrait';
import { Powers } from '../../character/Powers';
import type { Character } from '../../live/useCharacter';
import { Declarations } from './Declarations';
import { Forms } from './Forms';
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
const situational = ['remain-active', 'shake-off', 'escape', 'release', 'calm', 'stop', 'autoplay'];
const powerLists = ['gifts', 'rites', 'fetishes', 'talens', 'powers'];

/** A Werewolf sheet, under what the character can do in this part of the turn. */
export function Screen({ character, children, drawn = [], first }: Props): JSX.Element {
  const { glance, sheet, fight } = character;
  const isDeclaring = fight?.phase === 'declarations';
  const traitKeys = traitGroupsOf(sheet).map((group) => group.key ?? '');
  return (
    <>
      <Portrait who={glance} summary={sheet.summary} />
      {first}
      {isDeclaring && <Declarations character={character} />}
      <Actions character={character} always={fight ? inFight : atPeace} sometimes={situational}>
        {fight && !isDeclaring && <AttackAgain character={character} />}
      </Actions>
      {children}
      <Powers character={character} />
      <Traits character={character} />
      <Forms sheet={sheet} />
      <OtherGroups sheet={sheet} except={[...traitKeys, ...powerLists, ...drawn]} />
    </>
  );
}

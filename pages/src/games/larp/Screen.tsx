import './Screen.css';
import type { JSX } from 'preact';
import { Actions } from '../../character/Actions';
import { AttackAgain } from '../../character/AttackAgain';
import { OtherGroups } from '../../character/OtherGroups';
import { Portrait } from '../../character/Portrait';
import { Powers } from '../../character/Powers';
import { useTable } from '../../live/table';
import type { Character } from '../../live/useCharacter';
import { Track } from '../../parts/Track';
import { traitKeys } from './categories';
import { FrenzyTile } from './FrenzyTile';
import { MobTile } from './MobTile';
import { OtherPowers, powerKeys } from './OtherPowers';
import { RageHealTile } from './RageHealTile';
import { Reserves } from './Reserves';
import { RoundLeft } from './RoundLeft';
import { Traits } from './Traits';
import { tieKeys, withTies } from './ties';
import { BetweenFights, troupeKeys } from './troupe/BetweenFights';
import { verbsFor } from './verbs';

const drawn = [...traitKeys, 'this-round', 'retests', ...tieKeys, ...powerKeys, ...troupeKeys];

/** A live-action sheet, under what the character has left and can do. */
export function Screen({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const { glance, sheet, fight } = character;
  return (
    <div class="stack live-action">
      <Portrait who={withTies(glance, sheet)} summary={sheet.summary}>
        <Track boxes={glance.track} isLarge />
        <Reserves sheet={sheet} />
      </Portrait>
      {glance.down && <RageHealTile who={glance} />}
      <RoundLeft character={character} />
      <Actions character={character} {...verbsFor(character, table.isGM)}>
        {fight && <AttackAgain character={character} />}
      </Actions>
      {table.isGM && <FrenzyTile character={character} />}
      {table.isGM && fight && <MobTile leader={glance} />}
      {!fight && <BetweenFights character={character} />}
      <Powers character={character} />
      <OtherPowers character={character} />
      <Traits character={character} />
      {fight && <BetweenFights character={character} />}
      <OtherGroups sheet={sheet} except={drawn} />
    </div>
  );
}

import './kaiju.css';
import type { JSX } from 'preact';
import { Actions } from '../../character/Actions';
import { OtherGroups } from '../../character/OtherGroups';
import { Portrait } from '../../character/Portrait';
import { Powers } from '../../character/Powers';
import { Earnings } from '../../chronicle/Earnings';
import { useTable } from '../../live/table';
import type { Character } from '../../live/useCharacter';
import { Tokens } from '../../parts/Tokens';
import { Eruption } from './Eruption';
import { Fighting, situational } from './Fighting';
import { Ratings } from './Ratings';
import { SheetFacts } from './SheetFacts';
import { StageTrack } from './StageTrack';
import { Story } from './Story';
import { StressAndWounds } from './StressAndWounds';
import { StressButtons } from './StressButtons';
import { reservoirsOf, summaryOf } from './sheet';

const atPeace = ['roll', 'talk-down', 'intimidate', 'attack', 'advance'];
const drawnGroups = ['human', 'kaiju', 'powers', 'weapons', 'armour', 'wants-to', 'timed', 'story', 'ledger'];

/** A Kaiju sheet. In a fight its actions come first, and otherwise its stress and its eruption. */
export function Screen({ character }: { character: Character }): JSX.Element {
  const { glance, sheet, fight } = character;
  const { isGM } = useTable();
  return (
    <div class="stack kaiju">
      <Portrait who={glance} summary={summaryOf(sheet)}>
        {reservoirsOf(sheet).map((meter) => (
          <Tokens key={meter.key} meter={meter} />
        ))}
        <StageTrack character={character} />
      </Portrait>
      {fight && <Fighting key={fight.round} character={character} fight={fight} />}
      {isGM && <StressButtons who={character.name} />}
      <Eruption character={character} />
      {!fight && <Actions character={character} always={atPeace} sometimes={situational} explains />}
      {!fight && <Powers character={character} />}
      <Ratings character={character} />
      <StressAndWounds character={character} />
      <Story character={character} />
      <SheetFacts sheet={sheet} />
      <Earnings character={character} />
      <OtherGroups sheet={sheet} except={drawnGroups} />
    </div>
  );
}

import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { type Character, groupOf } from '../../live/useCharacter';
import { act } from '../../offers/act';
import { Tile } from '../../parts/Tile';
import { duration } from '../../parts/words';
import { KeptTile } from './KeptTile';
import { detailOf, nextDueIn, spanOf } from './sheet';
import { stages } from './stages';
import { useStage } from './useStage';

const rolled = ['steer', 'come-down'];

/** What can be done from the present stage. A character who is not a Kaiju has a stage only when down. */
export function Eruption({ character }: { character: Character }): JSX.Element | null {
  const table = useTable();
  const { sheet, fight } = character;
  const { isBehind } = useStage(character);
  const stage = stages[detailOf(sheet, 'eruption', 'stage')?.word ?? sheet.shape_key ?? ''];
  if (!stage) {
    return null;
  }
  const urge = groupOf(sheet, 'wants-to')?.items?.[0]?.name;
  const seconds = nextDueIn(sheet);
  return (
    <section class="section eruption" aria-label="Eruption">
      <p>
        {urge && <b>Wants only to {urge}. </b>}
        {isBehind ? 'Losing control. The beads will catch up once the questions are answered.' : stage.text}
      </p>
      <div class="tiles">
        {stage.verbs.map((verb) => (
          <KeptTile key={verb} character={character} verb={verb} withOdds={rolled.includes(verb)} />
        ))}
        {table.isGM && !fight && seconds && (
          <Tile
            label={`Wait ${duration(seconds)}`}
            help="Moves the clock on, for everyone."
            verb="wait"
            onTap={() => act(table, { verb: 'wait', values: { time: spanOf(seconds) } })}
          />
        )}
      </div>
    </section>
  );
}

import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { Chip } from '../parts/Chip';
import { Tile } from '../parts/Tile';
import type { Answering } from './useAnswering';

/** What is seldom wanted of a question: a standing answer, the answers that are barred, and dropping its action. */
export function OtherAnswers({ answering }: { answering: Answering }): JSX.Element {
  const table = useTable();
  const { question, isAlways, setAlways } = answering;
  const canStand = question.for_id && !question.roll;
  const cancel = { verb: 'cancel', values: { who: question.for_id } };
  return (
    <>
      {canStand && (
        <Chip isOn={isAlways} onTap={() => setAlways(!isAlways)}>
          Always give the answer that I tap now
        </Chip>
      )}
      <div class="tiles">
        {answering.choices
          .filter((choice) => choice.barred)
          .map((choice) => (
            <Tile key={choice.value} label={choice.label} terms={choice} onTap={() => answering.answer(choice)} />
          ))}
        {table.isGM && (
          <Tile
            label="Cancel the action"
            help="Drops it, as if it had never begun."
            verb="cancel"
            onTap={() => act(table, cancel)}
          />
        )}
      </div>
    </>
  );
}

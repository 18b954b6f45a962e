import type { JSX } from 'preact';
import { Tile } from '../../parts/Tile';
import type { Answering } from '../../questions/useAnswering';

/** What a called shot does. The effects are too unlike for their odds to compare, and too many to fit with them. */
export function ShotAnswers({ answering }: { answering: Answering }): JSX.Element {
  const offered = answering.choices.filter((choice) => !choice.barred);
  return (
    <div class="tiles answers">
      {offered.map((choice) => (
        <Tile key={choice.value} label={choice.label} help={choice.help} onTap={() => answering.answer(choice)} />
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { Tile } from '../../parts/Tile';
import { Answers } from '../../questions/Answers';
import type { Answering } from '../../questions/useAnswering';

/** A bystander's answers, with stepping in first. A holder's last call has the same key, and the usual buttons. */
export function StepIn({ answering }: { answering: Answering }): JSX.Element {
  const stepping = answering.choices.find((choice) => choice.value === 'active' && !choice.barred);
  if (!stepping) {
    return <Answers answering={answering} />;
  }
  const others = answering.choices.filter((choice) => choice !== stepping && !choice.barred);
  return (
    <div class="tiles broad">
      {[stepping, ...others].map((choice) => (
        <Tile
          key={choice.value}
          class={choice === stepping ? 'primary big' : undefined}
          label={choice.label}
          help={choice.help}
          terms={{ cost: choice.cost }}
          onTap={() => answering.answer(choice)}
        />
      ))}
    </div>
  );
}

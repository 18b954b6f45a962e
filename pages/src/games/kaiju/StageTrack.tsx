import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import type { Character } from '../../live/useCharacter';
import { detailOf } from './sheet';
import { steps } from './stages';

const onTheWayIn = ['warning', 'celestial', 'roar'];

/** The track of an eruption, with the present stage lit. Only a Kaiju has one. */
export function StageTrack({ character }: { character: Character }): JSX.Element | null {
  const { questions } = useTable();
  const settled = detailOf(character.sheet, 'eruption', 'stage')?.word;
  if (!settled) {
    return null;
  }
  // A sheet does not change while a question waits, so it is still calm all the way into an eruption.
  const isAsked = questions.some(({ key = '', for_id }) => onTheWayIn.includes(key) && for_id === character.glance.id);
  const present = isAsked && settled === 'calm' ? 'warning' : settled;
  return (
    <ol class="stages" aria-label="Stages of an eruption">
      {steps.map(({ stage, label }) => (
        <li key={stage} data-stage={stage} aria-current={stage === present ? 'step' : undefined}>
          {label}
        </li>
      ))}
    </ol>
  );
}

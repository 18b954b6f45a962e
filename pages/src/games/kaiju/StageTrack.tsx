import type { JSX } from 'preact';
import type { Character } from '../../live/useCharacter';
import { steps } from './stages';
import { useStage } from './useStage';

/** The track of an eruption, with the present stage lit. Only a Kaiju has one. */
export function StageTrack({ character }: { character: Character }): JSX.Element | null {
  const present = useStage(character).stage;
  if (!present) {
    return null;
  }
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

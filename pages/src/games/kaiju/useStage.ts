import { useTable } from '../../live/table';
import type { Character } from '../../live/useCharacter';
import { detailOf } from './sheet';

const eruptionQuestions = ['warning', 'celestial', 'roar'];

/** A Kaiju's stage, and whether its sheet has yet to show it. Other characters have no stage. */
export function useStage({ sheet, glance }: Character): { stage?: string; isBehind: boolean } {
  const { questions } = useTable();
  const settled = detailOf(sheet, 'eruption', 'stage')?.word;
  // A sheet does not change while a question waits, so it is still calm all the way into an eruption.
  const isAsked = questions.some(({ key = '', for_id }) => eruptionQuestions.includes(key) && for_id === glance.id);
  const isBehind = isAsked && settled === 'calm';
  return { stage: isBehind ? 'warning' : settled, isBehind };
}

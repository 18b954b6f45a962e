import { useEffect, useState } from 'preact/hooks';
import type { Choice, Question, Terms, Values } from '../api/types';
import { useTable } from '../live/table';
import { paramOf, useOffer } from '../live/useOffer';
import { act, showFailure } from '../offers/act';

import { noteLayout } from '../touch/guard';

const longestWait = 800;

/** A question that is being answered. */
export interface Answering {
  question: Question;
  /** Its answers, with their odds once those have come for the present riders. */
  choices: Choice[];
  /** Whether the card can be shown. It waits a moment for its odds, since they make its buttons larger. */
  isReady: boolean;
  /** What has been picked to go with the answer, by the key of its question. */
  riders: Values;
  setRider(key: string, value: unknown): void;
  /** Whether the answer is to become a standing one. */
  isAlways: boolean;
  setAlways(isAlways: boolean): void;
  answer(choice: Choice): void;
  enterDice(faces: number[]): void;
}

export function useAnswering(question: Question): Answering {
  const table = useTable();
  const [riders, setRiders] = useState<Values>({});
  const [isAlways, setAlways] = useState(false);
  const answersOf = (picked: Values): Values[] | undefined =>
    Object.values(picked).some(Boolean) ? [{ who: question.for_id, ...picked }] : undefined;
  const values = { prompt: question.id, answers: answersOf(riders) };
  const { offer, isWhole } = useOffer({ verb: 'answer', values }, 'all');
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(
      () => {
        noteLayout();
        setReady(true);
      },
      isWhole ? 0 : longestWait,
    );
    return () => clearTimeout(timer);
  }, [isWhole]);
  const give = (more: Values, terms?: Terms, onDone?: () => void): void =>
    void act(table, { verb: 'answer', values: { ...values, ...more } }, terms, onDone);
  const answer = (choice: Choice): void => {
    // A rider that does not go with this answer would be kept for a later roll.
    const unused = question.riders?.filter((rider) => !rider.with?.includes(choice.value)) ?? [];
    const dropped = Object.fromEntries(unused.map((rider) => [rider.key, undefined]));
    const answers = answersOf({ ...riders, ...dropped });
    give({ answer: choice.value, answers }, choice, isAlways ? () => makeStanding(choice) : undefined);
  };
  const makeStanding = (choice: Choice): void => {
    const keys = { [question.key ?? '']: choice.value };
    table.giveNext({ verb: 'always', values: { who: question.for_id, keys } }).catch(showFailure);
  };
  return {
    question,
    choices: paramOf(offer, 'answer')?.choices ?? question.choices ?? [],
    isReady,
    riders,
    setRider: (key, value) => setRiders({ ...riders, [key]: value || undefined }),
    isAlways,
    setAlways,
    answer,
    enterDice: (faces) => give({ faces: [faces] }),
  };
}

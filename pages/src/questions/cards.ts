import type { Question } from '../api/types';

/** A question, with any that are asked in passing and take their default once it is answered. */
export interface QuestionCard {
  question: Question;
  inPassing: Question[];
}

/** Gathers the questions that a seat can answer into cards. */
export function cardsOf(questions: Question[]): QuestionCard[] {
  const cards: QuestionCard[] = [];
  for (const question of questions.filter((each) => each.id)) {
    const last = cards.at(-1);
    if (question.optional && last?.question.for === question.for) {
      last.inPassing.push(question);
    } else {
      cards.push({ question, inPassing: [] });
    }
  }
  return cards;
}

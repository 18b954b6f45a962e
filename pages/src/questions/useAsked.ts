import { isPocket } from '../app/site';
import { useTable } from '../live/table';
import { useRemembered } from '../live/useRemembered';
import { cardsOf, type QuestionCard } from './cards';

interface Asked {
  /** The card that is up, if one is. The others wait their turn. */
  shown?: QuestionCard;
  /** The cards that are put aside. */
  aside: QuestionCard[];
  putAside(card: QuestionCard): void;
  takeUp(card: QuestionCard): void;
}

/**
 * Which question is on the screen. A player's question stays aside on the GM's screen, so that it is not answered
 * by mistake. Once the GM takes one up, that character's later ones come up too, until one is put aside.
 */
export function useAsked(): Asked {
  const table = useTable();
  const [asideIDs = [], setAsideIDs] = useRemembered<string[]>('questions put aside');
  const [absent = [], setAbsent] = useRemembered<string[]>('characters answered for');
  const cards = cardsOf(table.questions);
  const isAside = ({ question }: QuestionCard): boolean => {
    // In the pocket no player has a screen, so every question is the GM's.
    const hasPlayer = !isPocket && Boolean(table.find(question.for_id)?.players);
    const isAnothers = table.isGM && hasPlayer && !absent.includes(question.for);
    return isAnothers || asideIDs.includes(question.id ?? '');
  };
  const aside = cards.filter(isAside);
  const idsOf = (list: QuestionCard[]): string[] => list.map(({ question }) => question.id ?? '');
  return {
    shown: cards.find((card) => !isAside(card)),
    aside,
    putAside(card) {
      setAsideIDs(idsOf([...aside, card]));
      setAbsent(absent.filter((name) => name !== card.question.for));
    },
    takeUp({ question }) {
      setAsideIDs(asideIDs.filter((id) => id !== question.id));
      setAbsent([...absent, question.for]);
    },
  };
}

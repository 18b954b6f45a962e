import type { Offer } from '../api/types';
import { commonVerbs } from './commonVerbs';

const ofFights = ['fight', 'join', 'leave'];
const needingFight = ['join', 'leave'];
/** Removing comes last of all, where it is not tapped by mistake. */
const ofSheets = ['set', 'always', 'remove'];

function isForSeveral({ params }: Offer): boolean {
  const who = params?.[0];
  return who?.name === 'who' && Boolean(who.several || who.many);
}

/** Sorts the verbs that take several characters, apart from the common ones, which have buttons of their own. */
export function verbsForSeveral(all: Offer[], isFightOn: boolean): Record<'fights' | 'rules' | 'sheets', Offer[]> {
  const verbs = all.filter((offer) => isForSeveral(offer) && (isFightOn || !needingFight.includes(offer.verb)));
  const named = (names: string[]): Offer[] => names.flatMap((name) => verbs.find(({ verb }) => verb === name) ?? []);
  const placed = [...ofFights, ...ofSheets, ...Object.keys(commonVerbs)];
  const rest = verbs.filter(({ verb }) => !placed.includes(verb));
  return {
    fights: named(ofFights),
    rules: rest.toSorted((a, b) => a.label.localeCompare(b.label)),
    sheets: named(ofSheets),
  };
}

// Who could be given a card.

import type { Glance, Schemas } from '../api/types';
import { byName } from '../parts/words';

type NewSeat = Schemas['NewSeat'];
type SeatStatus = Schemas['SeatStatus'];

/** The server makes no more cards than this at a time. */
export const mostCards = 100;

export interface Candidates {
  /** Players who are named on a character, and have no code. */
  uninvited: NewSeat[];
  invited: NewSeat[];
  /** A seat for each character with no player, under the character's name. */
  unplayed: NewSeat[];
}

export function keyOf(seat: NewSeat): string {
  return `${seat.gm ? 'gm' : 'player'} ${seat.name.toLowerCase()}`;
}

export function candidatesOf(seats: SeatStatus[], cast: Pick<Glance, 'name' | 'players'>[]): Candidates {
  const asNew = ({ name, gm }: SeatStatus): NewSeat => ({ name, gm });
  // A card under the name of someone who has a seat would open that seat.
  const isFree = (wanted: NewSeat): boolean => !seats.some((seat) => keyOf(seat) === keyOf(wanted));
  const unplayed = cast.filter((who) => !who.players?.length).map(({ name }) => ({ name, characters: [name] }));
  return {
    uninvited: seats
      .filter((seat) => seat.passes === 0)
      .map(asNew)
      .sort(byName),
    invited: seats
      .filter((seat) => seat.passes > 0)
      .map(asNew)
      .sort(byName),
    unplayed: unplayed.filter(isFree).sort(byName),
  };
}

/** Reads names with commas between them, as GMs' seats. */
export function storytellersOf(typed: string): NewSeat[] {
  const names = typed.split(/[,;\n]/).map((name) => name.trim());
  return names.filter(Boolean).map((name) => ({ name, gm: true }));
}

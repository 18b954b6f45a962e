// What a new table still needs.
import type { Fighter } from '../api/types';
import type { SeatStatus } from './useSeats';

export interface Progress {
  characters: boolean;
  sides: boolean;
  invitations: boolean;
}

/** Invitations are done once there is a player, and every player has a code. */
export function progressOf(cast: Fighter[], seats: SeatStatus[]): Progress {
  const players = seats.filter((seat) => !seat.gm);
  return {
    characters: cast.length > 0,
    sides: cast.every((who) => who.side) && new Set(cast.map((who) => who.side)).size > 1,
    invitations: players.length > 0 && players.every((seat) => seat.passes > 0),
  };
}

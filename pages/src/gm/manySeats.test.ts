import { expect, test } from 'vitest';
import { candidatesOf, storytellersOf } from './manySeats';

test('a character with the name of a player is not offered a seat, which would be that player’s', () => {
  const seats = [{ name: 'Robin', characters: ['Ash'], passes: 1 }];
  const cast = [{ name: 'Ash', players: ['Robin'] }, { name: 'robin' }, { name: 'Cole' }];
  expect(candidatesOf(seats, cast).unplayed).toEqual([{ name: 'Cole', characters: ['Cole'] }]);
});

test('storytellers are parted by commas', () => {
  expect(storytellersOf(' Sam, Jo Lee,').map((seat) => seat.name)).toEqual(['Sam', 'Jo Lee']);
});

import './gm.css';
import type { JSX } from 'preact';
import type { Schemas } from '../api/types';
import { Chip } from '../parts/Chip';
import { toggled } from '../parts/words';
import { withGroup } from './cast';
import { keyOf } from './manySeats';

interface Props {
  seats: Schemas['NewSeat'][];
  /** The label of the button that picks them all. */
  all: string;
  picked: string[];
  onChange(keys: string[]): void;
}

/** Picks seats one by one, or all at once. */
export function SeatChips({ seats, all, picked, onChange }: Props): JSX.Element {
  const keys = seats.map(keyOf);
  const isWhole = keys.every((key) => picked.includes(key));
  return (
    <>
      {seats.length > 1 && (
        <div class="tools shortcuts">
          <button type="button" aria-pressed={isWhole} onClick={() => onChange(withGroup(picked, keys))}>
            {all}
          </button>
        </div>
      )}
      <div class="wrap">
        {seats.map((seat) => (
          <Chip
            key={keyOf(seat)}
            isOn={picked.includes(keyOf(seat))}
            onTap={() => onChange(toggled(picked, keyOf(seat)))}
          >
            {seat.name} {seat.gm && <small>GM</small>}
          </Chip>
        ))}
      </div>
    </>
  );
}

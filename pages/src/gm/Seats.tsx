import type { JSX } from 'preact';
import { Dialog } from '../parts/Dialog';
import { openDialog } from '../parts/dialogs';
import { Problem } from '../parts/Problem';
import { Tile } from '../parts/Tile';
import { listOf } from '../parts/words';
import { ManySeatsDialog } from './ManySeatsDialog';
import { NewSeatDialog } from './NewSeatDialog';
import { SeatDialog } from './SeatDialog';
import { type SeatStatus, useSeats } from './useSeats';

function describe({ gm, characters, passes }: SeatStatus): string {
  const role = gm ? 'A GM.' : `Plays ${listOf(characters ?? []) || 'nobody yet'}.`;
  return `${role} ${passes > 0 ? 'Invited.' : 'Not invited yet.'}`;
}

/** Everyone who has a character or a code. */
export function Seats(): JSX.Element {
  const { seats, failure } = useSeats();
  const footer = (
    <>
      <button type="button" onClick={() => openDialog(<ManySeatsDialog />)}>
        Print cards for many…
      </button>
      <button type="button" class="primary big" onClick={() => openDialog(<NewSeatDialog />)}>
        Invite someone new…
      </button>
    </>
  );
  return (
    <Dialog name="Seats" footer={footer}>
      <p class="hint">
        Each player has a seat, and plays its characters on their own phone. Tap a seat to invite its player, or to
        change its characters.
      </p>
      <Problem text={failure?.message} />
      {seats?.length === 0 && <p class="empty">Nobody has a seat yet.</p>}
      <div class="tiles broad">
        {seats?.map((seat) => (
          <Tile
            key={`${seat.name} ${seat.gm}`}
            label={`${seat.name}…`}
            help={describe(seat)}
            onTap={() => openDialog(<SeatDialog seat={seat} />)}
          />
        ))}
      </div>
    </Dialog>
  );
}

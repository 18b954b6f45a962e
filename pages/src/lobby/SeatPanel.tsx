import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { forgetSeat, type SavedSeat, savedSeats } from '../app/savedSeats';
import { join, leave, session } from '../app/session';
import { submitting, verbatim } from '../parts/forms';
import { Problem } from '../parts/Problem';
import { Section } from '../parts/Section';

interface Props {
  /** Why the last code did not open a seat. */
  problem?: string;
  onTry(): void;
}

/** A box for a seat's code, and the seats that this device remembers. */
export function SeatPanel({ problem, onTry }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  // The saved seats are no signal, so forgetting one must draw them again.
  const [, setForgotten] = useState<string>();
  const present = session.value?.code;
  const saved = savedSeats();
  const sit = async (code: string): Promise<void> => {
    onTry();
    await join(code);
  };
  const forget = ({ code }: SavedSeat): void => {
    if (code === present) {
      leave();
    } else {
      forgetSeat(code);
    }
    setForgotten(code);
  };
  return (
    <form class="panel" onSubmit={submitting(() => sit(typed))}>
      <h2>{present ? 'Take another seat' : 'Your code'}</h2>
      <p class="hint">Your GM has a code or a link for you. There are no accounts.</p>
      <div class="wrap">
        <input
          class="grow code typed-code"
          aria-label="Seat code"
          placeholder="xxxx-xxxx-xxxx-xxxx"
          value={typed}
          required
          {...verbatim}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class={present ? 'grow' : 'primary grow'}>
          Sit down
        </button>
      </div>
      <Problem text={problem} />
      {saved.length > 0 && (
        <Section name="Seats on this device">
          {saved.map((seat) => (
            <div key={seat.code} class="row saved-seat">
              <button type="button" class="grow" aria-current={seat.code === present} onClick={() => sit(seat.code)}>
                {seat.label} {seat.code === present && <small>in use</small>}
              </button>
              <button type="button" class="quiet" aria-label={`Forget ${seat.label}`} onClick={() => forget(seat)}>
                Forget
              </button>
            </div>
          ))}
          <small>A seat that is forgotten needs its code or link again.</small>
        </Section>
      )}
    </form>
  );
}

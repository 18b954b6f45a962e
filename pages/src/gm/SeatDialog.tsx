import './gm.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { api, send } from '../api/client';
import { asFailure } from '../api/failure';
import { useTable } from '../live/table';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { Fold } from '../parts/Fold';
import { Problem } from '../parts/Problem';
import { invite } from './invite';
import { PlayedPicker } from './PlayedPicker';
import { type SeatStatus, useSeats } from './useSeats';

/** One seat: its characters, which are saved as they are tapped, another code for it, and revoking its codes. */
export function SeatDialog({ seat }: { seat: SeatStatus }): JSX.Element {
  const table = useTable();
  const { reload } = useSeats();
  const { name, gm, passes } = seat;
  const [picked, setPicked] = useState(seat.characters ?? []);
  const saved = useRef(picked);
  const [problem, setProblem] = useState<string>();
  const params = { path: { id: table.id, name } };

  // Requests go one after another, so that the last tap is the one that stands.
  const last = useRef(Promise.resolve());
  const request = (work: () => Promise<void>): void => {
    setProblem(undefined);
    last.current = last.current.then(work).catch((thrown) => {
      setProblem(asFailure(thrown).message);
      setPicked(saved.current);
    });
  };
  const assign = (characters: string[]): void => {
    setPicked(characters);
    request(async () => {
      await send(api.PUT('/api/v1/tables/{id}/seats/{name}', { params, body: { characters } }));
      saved.current = characters;
    });
  };
  const makeCode = async (): Promise<void> => {
    await invite(table, { name, gm });
    reload();
  };
  const revoke = async (): Promise<void> => {
    const query = { role: gm ? 'gm' : 'player' } as const;
    await send(api.DELETE('/api/v1/tables/{id}/seats/{name}', { params: { ...params, query } }));
    reload();
    closeDialog();
  };

  const footer = (
    <>
      <div class="outlook">
        {problem ? <Problem text={problem} /> : passes > 0 && <small>Their earlier codes keep working.</small>}
      </div>
      <button type="button" class="primary big" onClick={() => request(makeCode)}>
        {passes > 0 ? 'Make another code' : 'Make the invitation'}
      </button>
    </>
  );
  return (
    <Dialog name={`${name}’s seat`} footer={footer}>
      {gm ? (
        <p>{name} is a GM at this table, and sees and can change everything.</p>
      ) : (
        <>
          <p class="hint">Tap a character to give it or to take it away. Each tap is saved at once.</p>
          <PlayedPicker seat={name} picked={picked} onChange={assign} />
        </>
      )}
      {passes > 0 && (
        <Fold name="Revoke this seat’s codes">
          <p>Every device of {name}’s is shut out at once, until you make a new code. Undo cannot take this back.</p>
          <button type="button" class="danger" onClick={() => request(revoke)}>
            Shut {name} out
          </button>
        </Fold>
      )}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Selection } from '../api/types';
import { useTable } from '../live/table';
import { Rule } from '../log/Rule';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { submitting } from '../parts/forms';
import { Problem } from '../parts/Problem';
import { Tile } from '../parts/Tile';
import { act } from './act';

interface Props {
  text: string;
  rule?: string;
  /** The command, if there is one that could be forced. */
  selection?: Selection;
  /** The command that unwinds the log, for an undo that later entries stand in the way of. */
  wayOut?: Selection;
  onDone?(): void;
}

const usualReason = 'The GM’s call';

/** Why a command did not go through, with the GM's ways past that. */
export function RefusalDialog({ text, rule, selection, wayOut, onDone }: Props): JSX.Element {
  const table = useTable();
  const [reason, setReason] = useState('');
  const giveInstead = (other: Selection): void => {
    closeDialog();
    void act(table, other, undefined, onDone);
  };
  const canForce = rule && selection && !selection.values?.force && table.canForce(selection.verb);
  const force = (forced: Selection): void =>
    giveInstead({ ...forced, values: { ...forced.values, force: reason.trim() || usualReason } });
  const waysPast = (wayOut || canForce) && (
    <>
      {wayOut && (
        <Tile
          class="primary"
          label="Unwind to there"
          help="Takes it back, along with all that came after."
          onTap={() => giveInstead(wayOut)}
        />
      )}
      {canForce && (
        <form class="row" onSubmit={submitting(() => force(selection))}>
          <input
            class="grow"
            aria-label="Your reason, for the log"
            placeholder={usualReason}
            onInput={(event) => setReason(event.currentTarget.value)}
          />
          <button type="submit" class="primary">
            Force it
          </button>
        </form>
      )}
    </>
  );
  return (
    <Dialog name={rule ? 'The rules say no' : 'That did not go through'} isShort footer={waysPast}>
      <Problem text={text} />
      {rule && <Rule id={rule} />}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, send } from '../api/client';
import { useTask } from '../api/useTask';
import { useTable } from '../live/table';
import { Field } from '../offers/fields/Field';
import { Dialog } from '../parts/Dialog';
import { replaceDialog } from '../parts/dialogs';
import { Fold } from '../parts/Fold';
import { Problem } from '../parts/Problem';
import { Section } from '../parts/Section';
import { candidatesOf, keyOf, mostCards, storytellersOf } from './manySeats';
import { SeatCardsDialog } from './SeatCardsDialog';
import { SeatChips } from './SeatChips';
import { useSeats } from './useSeats';

const storytellersParam = {
  name: 'storytellers',
  label: 'Other storytellers',
  kind: 'text',
  help: 'Their names, with commas between. Each becomes a GM.',
} as const;

/** Picks who gets a card. It starts with every player who has not been invited. */
export function ManySeatsDialog(): JSX.Element {
  const table = useTable();
  const task = useTask();
  const { seats, failure, reload } = useSeats();
  const { uninvited, invited, unplayed } = candidatesOf(seats ?? [], table.cast);
  const [picked = uninvited.map(keyOf), setPicked] = useState<string[]>();
  const [storytellers, setStorytellers] = useState('');
  const tapped = [...uninvited, ...unplayed, ...invited].filter((seat) => picked.includes(keyOf(seat)));
  const chosen = [...tapped, ...storytellersOf(storytellers)];
  const make = async (): Promise<void> => {
    const request = { params: table.params, body: { seats: chosen } };
    const cards = await send(api.POST('/api/v1/tables/{id}/invitations', request));
    replaceDialog(<SeatCardsDialog cards={cards ?? []} />);
    reload();
  };
  const isTooMany = chosen.length > mostCards;
  const problem = isTooMany ? `Make at most ${mostCards} cards at a time.` : (task.problem ?? failure?.message);
  const footer = (
    <>
      <div class="outlook">
        {problem ? (
          <Problem text={problem} />
        ) : (
          <small>The cards are shown only once, so be ready to print or save them.</small>
        )}
      </div>
      <button
        type="button"
        class="primary big"
        disabled={task.isBusy || isTooMany || chosen.length === 0}
        onClick={() => task.run(make)}
      >
        {chosen.length === 1 ? 'Make 1 card' : `Make ${chosen.length} cards`}
      </button>
    </>
  );
  return (
    <Dialog name="Cards for many" footer={footer}>
      <Field param={storytellersParam} value={storytellers} onChange={(text) => setStorytellers(String(text ?? ''))} />
      {uninvited.length > 0 && (
        <Section name="Players not invited yet">
          <SeatChips seats={uninvited} all="All these players" picked={picked} onChange={setPicked} />
        </Section>
      )}
      {unplayed.length > 0 && (
        <Fold
          name={`Characters with no player (${unplayed.length})`}
          startsOpen={uninvited.length + invited.length === 0}
        >
          <p class="hint">Each gets a seat under its own name. Whoever holds the card plays it, and reads its sheet.</p>
          <SeatChips seats={unplayed} all="All these characters" picked={picked} onChange={setPicked} />
        </Fold>
      )}
      {invited.length > 0 && (
        <Fold name={`New cards for those already invited (${invited.length})`} startsOpen={uninvited.length === 0}>
          <p class="hint">
            An old card cannot be printed again, so this makes a new code. The old one keeps working. To stop it, first
            revoke that seat’s codes under Seats.
          </p>
          <SeatChips seats={invited} all="All who are invited" picked={picked} onChange={setPicked} />
        </Fold>
      )}
    </Dialog>
  );
}

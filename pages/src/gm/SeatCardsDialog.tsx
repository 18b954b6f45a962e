import './gm.css';
import { createPortal, type JSX } from 'preact';
import type { Schemas } from '../api/types';
import { useTable } from '../live/table';
import { Dialog } from '../parts/Dialog';
import { openDialog } from '../parts/dialogs';
import { Tile } from '../parts/Tile';
import { listOf } from '../parts/words';
import { InvitationDialog } from './InvitationDialog';
import { keyOf } from './manySeats';
import { SeatCard } from './SeatCard';
import { Unreachable } from './Unreachable';

/** Cards that have just been made. They are stored nowhere, and go when the dialog is closed. */
export function SeatCardsDialog({ cards }: { cards: Schemas['SeatCard'][] }): JSX.Element {
  const table = useTable();
  const footer = (
    <button type="button" class="primary big" onClick={() => print()}>
      Print, or save as PDF
    </button>
  );
  // A dialog prints as one page at most, so the paper lies outside it.
  const paper = (
    <div class="seat-cards">
      {cards.map((card) => (
        <SeatCard key={keyOf(card)} table={table.view.name} card={card} />
      ))}
    </div>
  );
  return (
    <Dialog name={cards.length === 1 ? 'The card is ready' : `${cards.length} cards are ready`} footer={footer}>
      <p class="warning">
        Print them before you close this. Snarl keeps no copy of the codes, though you can always make new ones.
      </p>
      {cards[0] && <Unreachable link={cards[0].link} />}
      <p class="hint">No printer? Tap a name to show its code, or to copy its link.</p>
      <div class="tiles">
        {cards.map((card) => (
          <Tile
            key={keyOf(card)}
            label={`${card.name}…`}
            help={card.gm ? 'A GM' : listOf(card.characters)}
            onTap={() => openDialog(<InvitationDialog name={card.name} invitation={card} />)}
          />
        ))}
      </div>
      {createPortal(paper, document.body)}
    </Dialog>
  );
}

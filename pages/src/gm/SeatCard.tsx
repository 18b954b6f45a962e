import './SeatCard.css';
import type { JSX } from 'preact';
import type { Schemas } from '../api/types';
import { listOf } from '../parts/words';
import { QRCode } from './QRCode';

/** One seat on paper, to be cut out. */
export function SeatCard({ table, card }: { table: string; card: Schemas['SeatCard'] }): JSX.Element {
  return (
    <div class="seat-card">
      <div>
        <p>{table}</p>
        <h2>{card.name}</h2>
        {card.gm && <b>A GM’s seat. Keep this card from the players.</b>}
        {card.characters.length > 0 && <p>Plays {listOf(card.characters)}</p>}
      </div>
      <QRCode invitation={card} />
      <footer>
        <p>Scan the code or type this link. Do not share it.</p>
        <p class="code">{card.link}</p>
      </footer>
    </div>
  );
}

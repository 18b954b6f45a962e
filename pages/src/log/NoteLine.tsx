import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card, Note, Schemas } from '../api/types';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { classes, sentence } from '../parts/words';
import { Roll } from './Roll';
import { Rule } from './Rule';

/** Writes out a sum, unless it is one bare number. */
function sumText(terms: Schemas['Term'][] | null | undefined): string {
  if (!terms || (terms.length === 1 && !terms[0]?.name)) {
    return '';
  }
  const signOf = (value: number, index: number): string => (value < 0 ? '− ' : index > 0 ? '+ ' : '');
  return terms.map(({ name = '', value }, index) => `${signOf(value, index)}${name} ${Math.abs(value)}`).join(' ');
}

function working(card: Card): string {
  const against = sumText(card.against_working);
  return [sumText(card.pool), against && `against ${against}`].filter(Boolean).join('; ');
}

/** One thing that happened. A tap shows its working and its rule. */
export function NoteLine({ note }: { note: Note }): JSX.Element {
  const table = useTable();
  const [isOpen, setOpen] = useState(false);
  const { roll, suggestion } = note;
  return (
    <li class={classes(suggestion && 'advice')}>
      <button type="button" class="note" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {roll ? <Roll card={roll} /> : note.reason ? sentence(note.reason) : note.text}
      </button>
      {isOpen && (
        <div class="working">
          {roll && !roll.sentence && (
            <p>
              <b>{roll.description}</b> {working(roll)}
            </p>
          )}
          <Rule id={note.rule} />
          {suggestion && (
            <button type="button" onClick={() => act(table, suggestion)}>
              {table.labelOf(suggestion.verb)}
            </button>
          )}
        </div>
      )}
    </li>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Values } from '../../api/types';
import { TextControl } from '../../offers/fields/TextControl';
import { openDialog } from '../../parts/dialogs';
import { Clause } from './Clause';
import { OneOf } from './OneOf';
import type { PartProps } from './PartControl';
import { Picker } from './Picker';
import { blank, newClause } from './values';

/** A test, such as Only if: clauses that are picked from lists or, for what those cannot say, a typed formula. */
export function TestControl({ field, value, onChange }: PartProps): JSX.Element {
  const [isTyping, setTyping] = useState(false);
  const [join, list] = field.fields ?? [];
  const parts = list?.fields ?? [];
  const [fact] = parts;
  const formula = typeof value === 'string' ? value : blank;
  const name = <b class="part-name">{field.label}</b>;
  if (!join || !list || !fact || isTyping || formula !== blank) {
    const pickInstead = (): void => {
      setTyping(false);
      onChange(blank);
    };
    const write = (text: unknown): void => {
      setTyping(true);
      onChange(text || blank);
    };
    return (
      <>
        {name}
        <TextControl param={field} value={formula} onChange={write} />
        <button type="button" class="add-part" onClick={pickInstead}>
          Clear it, and pick from lists
        </button>
      </>
    );
  }
  const test = (value || {}) as Values;
  const clauses = (test[list.name] ?? []) as Values[];
  const setClauses = (next: Values[]): void => onChange(next.length > 0 ? { ...test, [list.name]: next } : blank);
  const add = ([tested]: string[]): void => {
    if (tested) {
      setClauses([...clauses, newClause(parts, tested)]);
    }
  };
  return (
    <>
      {name}
      {clauses.length > 1 && (
        <OneOf field={join} value={test[join.name]} onChange={(word) => onChange({ ...test, [join.name]: word })} />
      )}
      {clauses.map((clause, index) => (
        <Clause
          key={index}
          fields={parts}
          clause={clause}
          onChange={(next) => setClauses(next ? clauses.with(index, next) : clauses.toSpliced(index, 1))}
        />
      ))}
      <div class="wrap">
        <button
          type="button"
          class="add-part"
          onClick={() => openDialog(<Picker field={fact} words={[]} onPick={add} />)}
        >
          Add a test…
        </button>
        {clauses.length === 0 && (
          <button type="button" class="quiet" onClick={() => setTyping(true)}>
            Type a formula
          </button>
        )}
      </div>
    </>
  );
}

import type { JSX } from 'preact';
import type { Param } from '../../api/types';
import { openDialog } from '../../parts/dialogs';
import { Picker } from './Picker';
import { startOf } from './values';

interface Props {
  label: string;
  fields: Param[];
  onAdd(name: string, value: unknown): void;
}

/** A button that lists some fields, each with its meaning, and adds the one that is picked. */
export function AddPart({ label, fields, onAdd }: Props): JSX.Element {
  const choices = fields.map(({ name, label, help, group }) => ({ value: name, label, help, group }));
  const add = ([name]: string[]): void => {
    const field = fields.find((each) => each.name === name);
    if (field) {
      onAdd(field.name, startOf(field));
    }
  };
  const list: Param = { name: 'part', label, kind: 'choice', required: true, choices };
  return (
    <button type="button" class="add-part" onClick={() => openDialog(<Picker field={list} words={[]} onPick={add} />)}>
      {label}…
    </button>
  );
}

import './chronicle.css';
import type { JSX } from 'preact';
import type { Param, Values } from '../api/types';
import { Stepper } from '../parts/Stepper';
import { filled } from './awards';

interface Props {
  fields: Param[];
  keys: Values;
  /** Whose award it is, where a dialog has several. */
  whose?: string;
  onChange(keys: Values): void;
}

/** How much of each thing that the game awards, and why. */
export function AwardFields({ fields, keys, whose, onChange }: Props): JSX.Element {
  const nameOf = (label: string): string => (whose ? `${label} for ${whose}` : label);
  const change = (name: string, value: unknown): void => onChange(filled({ ...keys, [name]: value }));
  const amounts = fields.filter((field) => field.kind === 'number');
  return (
    <div class="award">
      {amounts.map(({ name, label, min, max }) => (
        <div key={name}>
          <small>{label}</small>
          <Stepper
            name={nameOf(label)}
            value={keys[name] as number | undefined}
            usual={0}
            least={min}
            most={max}
            onChange={(amount) => change(name, amount)}
          />
        </div>
      ))}
      <input
        aria-label={nameOf('Reason')}
        placeholder="What for? It goes in the ledger."
        autocomplete="off"
        value={String(keys.reason ?? '')}
        onInput={(event) => change('reason', event.currentTarget.value)}
      />
    </div>
  );
}

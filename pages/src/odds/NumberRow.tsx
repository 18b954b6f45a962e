import '../offers/forms.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Stepper } from '../parts/Stepper';

interface Props {
  name: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** A named number that always has a value. Its box can be emptied to type another, and the last one holds meanwhile. */
export function NumberRow({ name, value, least, most, onChange }: Props): JSX.Element {
  const [emptiedAt, setEmptiedAt] = useState<number>();
  const change = (typed: number | undefined): void => {
    setEmptiedAt(typed === undefined ? value : undefined);
    onChange(typed ?? value);
  };
  const shown = emptiedAt === value ? undefined : value;
  return (
    <div class="number-row">
      <b>{name}</b>
      <Stepper name={name} value={shown} usual={value} least={least} most={most} onChange={change} />
    </div>
  );
}

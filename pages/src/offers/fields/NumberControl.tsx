import type { JSX } from 'preact';
import { Stepper } from '../../parts/Stepper';
import type { ControlProps } from './control';

export function NumberControl({ param, value, onChange }: ControlProps<number>): JSX.Element {
  // A key shows what it holds until it is changed, so that its box can be emptied to type another number.
  const held = typeof param.value === 'number' ? param.value : undefined;
  return (
    <div class="number-row">
      <b>{param.label}</b>
      <Stepper name={param.label} value={value} usual={held} least={param.min} most={param.max} onChange={onChange} />
    </div>
  );
}

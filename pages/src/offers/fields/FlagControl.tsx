import type { JSX } from 'preact';
import type { ControlProps } from './control';

export function FlagControl({ param, value, onChange }: ControlProps<boolean>): JSX.Element {
  return (
    <label class="row check">
      <input type="checkbox" checked={value === true} onChange={(event) => onChange(event.currentTarget.checked)} />
      <b>{param.label}</b>
    </label>
  );
}

import type { JSX } from 'preact';
import type { Param } from '../../api/types';
import { FlagControl } from '../../offers/fields/FlagControl';
import { NumbersControl } from '../../offers/fields/NumbersControl';
import type { PartProps } from './PartControl';
import { blank } from './values';

function isSwitch(part: Param): boolean {
  return part.min === 0 && part.max === 1;
}

/** A value that is a few numbers, such as a weapon's damage. One that is only 0 or 1 is a box to tick. */
export function Measures({ field, value, onChange }: PartProps): JSX.Element {
  const numbers = (value || {}) as Record<string, number | undefined>;
  const parts = field.fields ?? [];
  return (
    <>
      <b class="part-name">{field.label}</b>
      <div class="subparts field">
        {parts.filter(isSwitch).map((part) => (
          <FlagControl
            key={part.name}
            param={{ ...part, label: `Adds ${part.label}` }}
            value={numbers[part.name] === 1}
            onChange={(isOn) => onChange({ ...numbers, [part.name]: Number(isOn) })}
          />
        ))}
        <NumbersControl
          param={{ ...field, fields: parts.filter((part) => !isSwitch(part)) }}
          value={numbers}
          onChange={(changed) => onChange(changed ?? blank)}
        />
      </div>
    </>
  );
}

import type { JSX } from 'preact';
import { Chip } from '../../parts/Chip';
import type { PartProps } from './PartControl';

/** A few choices side by side. With no value, the first one counts. */
export function OneOf({ field, value, onChange }: PartProps): JSX.Element {
  const choices = field.choices ?? [];
  const picked = value ?? choices[0]?.value;
  return (
    <div class="wrap">
      {choices.map((choice) => (
        <Chip key={choice.value} isOn={choice.value === picked} onTap={() => onChange(choice.value)}>
          {choice.label}
        </Chip>
      ))}
    </div>
  );
}

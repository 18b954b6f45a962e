import type { JSX } from 'preact';
import type { ControlProps } from '../../offers/fields/control';
import { ListedChip } from '../../offers/fields/ListedChip';
import { openDialog } from '../../parts/dialogs';
import { SpecialtyDialog } from './SpecialtyDialog';

/** A sheet's specialties. Each is one of the key's choices, which names a trait, and then the player's own words. */
export function SpecialtiesControl({ param, value = [], onChange }: ControlProps<string[]>): JSX.Element {
  const labelOf = (specialty: string): string => {
    const trait = param.choices?.find((choice) => specialty.toLowerCase().startsWith(choice.value));
    return trait ? `${trait.label}: ${specialty.slice(trait.value.length).trim()}` : specialty;
  };
  const add = (specialty: string): void => onChange([...value, specialty]);
  return (
    <div class="wrap">
      <button type="button" onClick={() => openDialog(<SpecialtyDialog traits={param} onAdd={add} />)}>
        Add a specialty…
      </button>
      {value.map((specialty, index) => (
        <ListedChip key={index} label={labelOf(specialty)} onRemove={() => onChange(value.toSpliced(index, 1))} />
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { CrossButton } from '../../parts/CrossButton';
import { DicePad } from '../../parts/DicePad';
import { Fold } from '../../parts/Fold';
import type { ControlProps } from './control';

/** The faces of real dice, for each roll in turn. */
export function FacesControl({ value = [], onChange }: ControlProps<number[][]>): JSX.Element {
  return (
    <>
      <Fold name="Enter a roll">
        <DicePad key={value.length} onEnter={(faces) => onChange([...value, faces])} />
      </Fold>
      {value.map((faces, index) => (
        <div key={index} class="row">
          <span class="grow">
            Roll {index + 1}: {faces.join(' ')}
          </span>
          <CrossButton
            label={`Remove roll ${index + 1}`}
            onTap={() => onChange(value.length > 1 ? value.toSpliced(index, 1) : undefined)}
          />
        </div>
      ))}
    </>
  );
}

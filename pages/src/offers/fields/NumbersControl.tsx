import type { JSX } from 'preact';
import { Stepper } from '../../parts/Stepper';
import type { ControlProps } from './control';

type Numbers = Record<string, number | undefined>;

/** A stepper for each part of a value such as damage or a length of time. */
export function NumbersControl({ param, value, onChange }: ControlProps<Numbers>): JSX.Element {
  const change = (name: string, number: number | undefined): void => {
    const numbers = { ...value, [name]: number };
    const isEmpty = Object.values(numbers).every((each) => each === undefined);
    onChange(isEmpty ? undefined : numbers);
  };
  return (
    <>
      {param.fields?.map((field) => (
        <div key={field.name} class="number-row">
          <span>{field.label}</span>
          <Stepper
            name={`${param.label}: ${field.label}`}
            value={value?.[field.name]}
            usual={0}
            least={field.min}
            most={field.max}
            onChange={(number) => change(field.name, number)}
          />
        </div>
      ))}
    </>
  );
}

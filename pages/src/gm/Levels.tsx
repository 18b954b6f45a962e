import './Levels.css';
import type { JSX } from 'preact';
import type { Param } from '../api/types';
import type { Form } from '../offers/useForm';
import { Section } from '../parts/Section';

interface Props {
  form: Form;
  /** The amount: one number, such as wound points, or a number for each type of damage. */
  param: Param;
  /** The most that is worth a button, by the name of the type. */
  mostOf?(type: string): number | undefined;
}

const amounts = [1, 2, 3, 4, 5];

/** A row of 1 to 5 for each type of damage. A tap gives the command. */
export function Levels({ form, param, mostOf }: Props): JSX.Element {
  const give = (type: Param, amount: number): Promise<void> =>
    form.submit({ [param.name]: type === param ? amount : { [type.name]: amount } });
  return (
    <>
      {(param.fields ?? [param]).map((type) => (
        <Section key={type.name} name={type.label}>
          <div class="levels">
            {amounts.map((amount) => (
              <button
                key={amount}
                type="button"
                aria-label={`${type.label} ${amount}`}
                disabled={amount > (mostOf?.(type.name) ?? amount)}
                onClick={() => give(type, amount)}
              >
                {amount}
              </button>
            ))}
          </div>
        </Section>
      ))}
    </>
  );
}

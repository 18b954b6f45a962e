import type { ComponentChildren, JSX } from 'preact';
import type { Form } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';
import { title } from '../../parts/words';

interface Props {
  form: Form;
  name: string;
  heading: string;
  /** A word to leave out. */
  except?: string;
  /** It takes the place of simply changing the value. */
  onChange?(word: string | undefined): void;
  /** More chips for the same row. */
  children?: ComponentChildren;
}

/** An optional word as a row of small chips. A second tap takes it back. */
export function WordRow({ form, name, heading, except, onChange, children }: Props): JSX.Element {
  const choices = (form.param(name)?.choices ?? []).filter(({ value }) => value !== except);
  const chosen = choices.find(({ value }) => value === form.values[name]);
  const change = onChange ?? ((word) => form.change({ [name]: word }));
  return (
    <fieldset class="word-row" aria-label={heading} data-param={name}>
      <span aria-hidden="true">{heading}</span>
      <div class="wrap">
        {choices.map((choice) => (
          <Chip
            key={choice.value}
            isOn={choice === chosen}
            onTap={() => change(choice === chosen ? undefined : choice.value)}
          >
            {title(choice.value)}
          </Chip>
        ))}
        {children}
      </div>
    </fieldset>
  );
}

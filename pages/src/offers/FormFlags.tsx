import './forms.css';
import type { ComponentChildren, JSX } from 'preact';
import { Chip } from '../parts/Chip';
import type { Form } from './useForm';

/** Some of a form's flags, as a row of chips. It is for flags whose labels say enough. */
export function FormFlags({
  form,
  names,
  children,
}: {
  form: Form;
  names: string[];
  children?: ComponentChildren;
}): JSX.Element {
  const flags = names.flatMap((name) => form.param(name) ?? []);
  return (
    <div class="wrap flags">
      {flags.map(({ name, label, choices }) => (
        <span key={name} data-param={name}>
          <Chip
            isOn={form.values[name] === true}
            isDim={choices?.[0]?.barred !== undefined}
            onTap={() => form.change({ [name]: !form.values[name] })}
          >
            {label}
          </Chip>
        </span>
      ))}
      {children}
    </div>
  );
}

import type { Form } from './useForm';

/** A form that does not offer some values, such as those who act as their own targets. */
export function withoutChoices(form: Form, values: unknown[]): Form {
  return {
    ...form,
    param(name) {
      const whole = form.param(name);
      return whole && { ...whole, choices: whole.choices?.filter(({ value }) => !values.includes(value)) };
    },
  };
}

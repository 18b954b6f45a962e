import type { Choice } from '../api/types';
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

/** A parameter's characters, without the one whose form it is. */
export function othersIn(form: Form, name: string): Choice[] {
  return (form.param(name)?.choices ?? []).filter((choice) => choice.value !== form.values.who);
}

/** The choice of a parameter that stands for a value, if it has one. */
export function choiceFor(form: Form, name: string, value: unknown): Choice | undefined {
  return form.param(name)?.choices?.find((choice) => choice.value === value);
}

/** The choice that a parameter has been given, if any. */
export function chosenIn(form: Form, name: string): Choice | undefined {
  return choiceFor(form, name, form.values[name]);
}

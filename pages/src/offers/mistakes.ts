// A form that is not yet filled in is incomplete, and the user has made no mistake.
import type { Form } from './useForm';

/** A form that shows no mistake until something has been entered. */
export function withoutEarlyMistake(form: Form): Form {
  return form.hasWork ? form : { ...form, mistake: undefined };
}

/** A form that shows no mistake in one parameter, since that is given by the last tap. */
export function withoutMistakeIn(form: Form, name: string): Form {
  return form.mistake?.field === name ? { ...form, mistake: undefined } : form;
}

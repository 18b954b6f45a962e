import type { JSX } from 'preact';
import type { Form } from '../../../offers/useForm';
import { classes } from '../../../parts/words';

/** One of a virus's ratings, as a row of dots that is set in one tap. */
export function Rating({ form, name }: { form: Form; name: string }): JSX.Element {
  const param = form.param(name);
  const rating = Number(form.values[name]);
  return (
    <div class="tw-rating" data-param={name}>
      <p>
        <b>{param?.label}</b> <small>{param?.help}</small>
      </p>
      <div>
        {param?.choices
          ?.map((choice) => Number(choice.value))
          .map((dots) => (
            <button
              key={dots}
              type="button"
              class={classes(dots <= rating && 'tw-held')}
              aria-label={`${param.label} ${dots}`}
              aria-pressed={dots === rating}
              onClick={() => form.change({ [name]: dots })}
            >
              <span>{dots}</span>
            </button>
          ))}
      </div>
    </div>
  );
}

import type { Values } from '../api/types';
import { useOffer } from '../live/useOffer';
import type { Form } from '../offers/useForm';

/** Which of the parameters that only a few powers read are of use to the chosen one. The server's offers tell. */
export function useParticulars(form: Form): Record<'gauntlet' | 'boost', boolean> {
  const { values, offer } = form;
  const openPlace = form.param('gauntlet')?.choices?.find((place) => !place.barred);
  const lacksPlace = useWorksWith(form, offer?.barred && openPlace ? { gauntlet: openPlace.value } : null);
  const takesBoost = useWorksWith(form, values.power && form.param('boost') ? { boost: 1 } : null);
  return { gauntlet: lacksPlace || Boolean(values.gauntlet), boost: takesBoost || Boolean(values.boost) };
}

/** Whether a form would go through with some more values. With null, nothing is asked. */
function useWorksWith({ verb, values }: Form, more: Values | null): boolean {
  const { offer } = useOffer(more && { verb, values: { ...values, ...more } });
  return offer !== undefined && !offer.barred && !offer.problem;
}

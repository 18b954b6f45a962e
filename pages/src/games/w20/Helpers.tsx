import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { withoutChoices } from '../../offers/choices';
import { FormField } from '../../offers/FormField';
import { wordsOf } from '../../offers/fields/control';
import type { Form } from '../../offers/useForm';
import { Fold } from '../../parts/Fold';
import { listOf } from '../../parts/words';

/** Those who take part with a form's character. It is folded away, and names whoever is picked. */
export function Helpers({ form, name = 'With helpers' }: { form: Form; name?: string }): JSX.Element | null {
  const leader = useTable().find(form.values.who);
  const helpers = wordsOf((form.values.with ?? undefined) as string[] | undefined);
  const others = withoutChoices(form, [leader?.name]);
  if (!leader || !others.param('with')?.choices?.length) {
    return null;
  }
  return (
    <Fold name={helpers.length > 0 ? `With ${listOf(helpers)}` : name} mustShow={form.mistake?.field === 'with'}>
      <FormField form={others} name="with" />
    </Fold>
  );
}

import type { JSX } from 'preact';
import { paramOf, useOffer } from '../../live/useOffer';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { wordsOf } from '../../offers/fields/control';
import { Field } from '../../offers/fields/Field';
import { useForm, type VerbProps } from '../../offers/useForm';

/** The GM sells a power. Those on offer are the ones that a sheet can list and this one does not. */
export function BuyPowerDialog({ verb, given, onDone }: VerbProps & { onDone(): void }): JSX.Element {
  // The price is given, so that this form's work is kept apart from that of spending XP.
  const form = useForm({ verb, given: { ...given, kp: 1 } }, { onDone });
  const keys = paramOf(useOffer({ verb: 'set', values: given }).offer, 'keys');
  const powers = keys?.fields?.find((field) => field.name === 'powers');
  const owned = wordsOf(powers?.value as string[] | undefined);
  const choices = powers?.choices?.filter(({ value }) => !owned.includes(value));
  return (
    <FormDialog form={form} name={`${given.who}: Buy a power`} shown={['what']} submit="Buy it">
      <FormField form={form} name="kp" />
      <Field
        param={{ name: 'what', label: 'Power', kind: 'text', required: true, choices }}
        value={form.values.what ?? undefined}
        mistake={form.mistake}
        onChange={(what) => form.change({ what })}
      />
    </FormDialog>
  );
}

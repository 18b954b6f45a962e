import type { JSX } from 'preact';
import { FormDialog } from '../offers/FormDialog';
import { LastChoice } from '../offers/LastChoice';
import { useForm, type VerbProps } from '../offers/useForm';
import { sentence } from '../parts/words';
import { WhoField } from './WhoField';

/** Each effect and condition, with what it does. A tap lifts it. */
export function DispelDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const bar = form.offer?.barred;
  return (
    <FormDialog form={form} shown={['who', 'what']} submit={null}>
      <WhoField form={form} />
      <LastChoice form={form} name="what" heading="Tap one to lift it" />
      {bar && <p class="hint">{sentence(bar.text)}</p>}
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Places } from './Places';
import { TargetTiles } from './TargetTiles';

/** Guarding someone, or a place, is one tap. */
export function GuardDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  return (
    <FormDialog form={form} shown={['who', 'what']} submit={null}>
      <p class="hint">{form.offer?.help}</p>
      <UnsettledField form={form} name="who" />
      <TargetTiles form={form} name="what" heading="Someone" isFriendly />
      <Places form={form} />
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { FormDialog } from '../offers/FormDialog';
import { FormField } from '../offers/FormField';
import { useForm, type VerbProps } from '../offers/useForm';
import { showNotice } from '../parts/notice';

/** Loading a data file. The file is checked as soon as it is chosen. */
export function LoadDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { onDone: () => showNotice('The file is loaded.') });
  return (
    <FormDialog form={form} shown={['file']} submit="Load it">
      <p>A data file adds powers, weapons and the like to this table, or changes them. Undo takes a load back.</p>
      <FormField form={form} name="file" />
      {form.offer?.ready && !form.mistake && <p role="status">Snarl finds no mistake in it.</p>}
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { FormDialog } from '../offers/FormDialog';
import { FormField } from '../offers/FormField';
import { useForm, type VerbProps } from '../offers/useForm';

export function SceneDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  return (
    <FormDialog form={form} shown={['title']} submit="Start the scene">
      <p>Whatever lasts a scene ends now. The clock stays as it is.</p>
      <FormField form={form} name="title" label="Title, if it has one" />
    </FormDialog>
  );
}

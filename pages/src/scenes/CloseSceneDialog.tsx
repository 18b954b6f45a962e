import type { JSX } from 'preact';
import { FormDialog } from '../offers/FormDialog';
import { useForm, type VerbProps } from '../offers/useForm';
import { mentionOf } from './scenes';

/** Says what closing a scene does, before it is done. */
export function CloseSceneDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  return (
    <FormDialog
      form={form}
      name={`Close ${mentionOf(String(props.given.scene))}?`}
      shown={['scene']}
      submit="Close the scene"
      isShort
    >
      <p>Its people go back to the main scene. Whatever lasts a scene ends for them.</p>
    </FormDialog>
  );
}

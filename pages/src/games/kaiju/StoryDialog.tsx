import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Narration } from './Narration';
import { storyChanges } from './narrations';

/** The GM puts a lasting change on a sheet. */
export function StoryDialog(props: VerbProps): JSX.Element {
  const opened = useForm(props);
  // An empty box is not a mistake yet.
  const form = { ...opened, mistake: opened.hasWork ? opened.mistake : undefined };
  return (
    <FormDialog form={form} shown={['who', 'add']} submit="Put it on the sheet">
      {!props.given.who && <FormField form={form} name="who" />}
      <Narration form={form} name="add" lines={Object.values(storyChanges).flat()} />
    </FormDialog>
  );
}

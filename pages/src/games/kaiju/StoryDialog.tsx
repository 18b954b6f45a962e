import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { withoutEarlyMistake } from '../../offers/mistakes';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Narration } from './Narration';
import { storyChanges } from './narrations';

/** The GM puts a lasting change on a sheet. */
export function StoryDialog(props: VerbProps): JSX.Element {
  const form = withoutEarlyMistake(useForm(props));
  return (
    <FormDialog form={form} shown={['who', 'add']} submit="Put it on the sheet">
      <UnsettledField form={form} name="who" />
      <Narration form={form} name="add" lines={Object.values(storyChanges).flat()} />
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { FormDialog } from '../../../offers/FormDialog';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { title } from '../../../parts/words';
import { projectOf } from '../sheet';
import { UnsettledField } from '../UnsettledField';
import { useSheet } from '../useSheet';
import { Lane } from './Lane';

/** Giving up throws hours away, so it asks first. */
export function AbandonDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const sheet = useSheet(form.values.who);
  const project = sheet && projectOf(sheet);
  return (
    <FormDialog form={form} shown={['who']} submit="Give it up">
      <UnsettledField form={form} name="who" />
      {project?.isRunning && <Lane name={title(project.name)} progress={project.progress} />}
      <p>All its successes are lost, and the time that was spent does not come back.</p>
    </FormDialog>
  );
}

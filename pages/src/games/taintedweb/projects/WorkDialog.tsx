import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import { FormDialog } from '../../../offers/FormDialog';
import { UnsettledField } from '../../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { TaskWorkDialog } from '../../w20/downtime/TaskWorkDialog';
import { effortFlags } from '../../w20/Effort';
import { projectOf } from '../sheet';
import { WorkButtons, workOptions } from './WorkButtons';

/** The sheet's buttons for work, with the options that are seldom wanted. */
export function WorkDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, workOptions);
  const sheet = useSheet(form.values.who);
  const project = sheet && projectOf(sheet);
  if (sheet && !project?.isRunning) {
    return <TaskWorkDialog {...props} />;
  }
  return (
    <FormDialog form={form} shown={['who', 'until', ...effortFlags]} submit={project?.isRunning ? null : undefined}>
      <UnsettledField form={form} name="who" />
      {project?.isRunning && <WorkButtons form={form} project={project} />}
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { ProgressBar } from '../../../chronicle/ProgressBar';
import { useSheet } from '../../../chronicle/useSheet';
import { FormChips } from '../../../gm/FormChips';
import { FormDialog } from '../../../offers/FormDialog';
import { UnsettledField } from '../../../offers/UnsettledField';
import type { VerbProps } from '../../../offers/useForm';
import { useForm } from '../../../offers/useForm';
import { capital } from '../../../parts/words';
import { effortFlags } from '../Effort';
import { taskIn, tasksOf } from './projects';
import { TaskButtons } from './TaskButtons';

/** The sheet's buttons for a project, with the options that are seldom wanted. */
export function TaskWorkDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const sheet = useSheet(form.values.who);
  const task = taskIn(sheet, form.values.task);
  return (
    <FormDialog form={form} shown={['who', 'task', 'with', 'until', ...effortFlags]} submit={task ? null : undefined}>
      <UnsettledField form={form} name="who" />
      {tasksOf(sheet).length > 1 && <FormChips form={form} name="task" />}
      {task && <ProgressBar name={capital(task.name)} progress={task.progress} />}
      {task && <TaskButtons form={form} task={task} />}
    </FormDialog>
  );
}

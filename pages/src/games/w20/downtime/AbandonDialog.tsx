import type { JSX } from 'preact';
import { ProgressBar } from '../../../chronicle/ProgressBar';
import { useSheet } from '../../../chronicle/useSheet';
import { FormChips } from '../../../gm/FormChips';
import { FormDialog } from '../../../offers/FormDialog';
import { UnsettledField } from '../../../offers/UnsettledField';
import type { VerbProps } from '../../../offers/useForm';
import { useForm } from '../../../offers/useForm';
import { capital } from '../../../parts/words';
import type { Task } from './projects';
import { taskIn, tasksOf } from './projects';

interface Props extends VerbProps {
  /** What a variant of the game gives up when no task is named. */
  usual?: Pick<Task, 'name' | 'progress'>;
}

/** Giving up throws hours away, so it asks first. */
export function AbandonDialog({ usual, ...props }: Props): JSX.Element {
  const form = useForm(props);
  const sheet = useSheet(form.values.who);
  const task = usual && !form.values.task ? undefined : taskIn(sheet, form.values.task);
  const shown = task ?? usual;
  const hasChoice = !props.given.task && tasksOf(sheet).length > (usual ? 0 : 1);
  return (
    <FormDialog form={form} shown={['who', 'task']} submit="Give it up">
      <UnsettledField form={form} name="who" />
      {hasChoice && <FormChips form={form} name="task" help="" />}
      {shown && <ProgressBar name={capital(shown.name)} progress={shown.progress} />}
      <p>
        {task?.isShared ? 'The rest of the team go on' : 'All its successes are lost'}, and the time that was spent does
        not come back.
      </p>
    </FormDialog>
  );
}

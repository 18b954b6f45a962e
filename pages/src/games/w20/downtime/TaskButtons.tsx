import type { JSX } from 'preact';
import { TimedTile } from '../../../chronicle/TimedTile';
import { choiceFor } from '../../../offers/choices';
import type { Form } from '../../../offers/useForm';
import { duration } from '../../../parts/words';
import { Effort } from '../Effort';
import { Helpers } from '../Helpers';
import type { Task } from './projects';

/** Work at a project: one roll, or as many as it takes. */
export function TaskButtons({ form, task }: { form: Form; task: Task }): JSX.Element {
  const button = (until: string, label: string, time: string, help: string): JSX.Element => {
    const choice = choiceFor(form, 'until', until);
    return (
      <TimedTile
        label={label}
        time={time}
        help={help}
        terms={{ barred: choice?.barred }}
        verb="work"
        onTap={() => form.submit({ until }, choice)}
      />
    );
  };
  const each = task.each > 0 ? duration(task.each) : '';
  return (
    <div class="section">
      {button('roll', 'Work once', each, `Rolls ${task.pool}.`)}
      {button('done', 'Work to the end', each && `${each} a roll`, 'Or until the downtime runs out.')}
      <Effort form={form} />
      <Helpers form={form} />
    </div>
  );
}

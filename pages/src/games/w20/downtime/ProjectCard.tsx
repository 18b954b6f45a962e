import type { JSX } from 'preact';
import { ProgressBar } from '../../../chronicle/ProgressBar';
import { useTable } from '../../../live/table';
import type { Character } from '../../../live/useCharacter';
import { useRemembered } from '../../../live/useRemembered';
import { openVerb } from '../../../offers/act';
import { useForm } from '../../../offers/useForm';
import { Problem } from '../../../parts/Problem';
import { capital, duration } from '../../../parts/words';
import type { Task } from './projects';
import { TaskButtons } from './TaskButtons';

/** How far a project has come, and the ways to go on. Its helpers stay from one roll to the next. */
export function ProjectCard({ character, task }: { character: Character; task: Task }): JSX.Element {
  const table = useTable();
  const { id } = character.glance;
  const [helpers, keepHelpers] = useRemembered<string[]>(`helpers ${id} ${task.name}`);
  const form = useForm(
    { verb: 'work', given: { who: id, task: task.name } },
    {
      usual: { with: helpers?.filter((name) => table.find(name)) },
      onDone: (values) => keepHelpers(values.with as string[] | undefined),
    },
  );
  const abandon = (): void => openVerb(table, 'abandon', { who: character.name, task: task.name });
  return (
    <div class="panel">
      <div class="section">
        <div class="row project">
          <h2 class="grow">
            {capital(task.name)}
            <small>{capital(duration(task.spent))} spent</small>
          </h2>
          <button type="button" class="quiet" data-verb="abandon" onClick={abandon}>
            Abandon…
          </button>
        </div>
        <ProgressBar name={task.isShared ? 'The team’s successes' : 'Successes'} progress={task.progress} />
        <TaskButtons form={form} task={task} />
        <Problem text={form.mistake?.text} />
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import type { Sheet } from '../../../api/types';
import { numberOf, progressOf } from '../../../chronicle/details';
import { ProgressBar } from '../../../chronicle/ProgressBar';
import { useTable } from '../../../live/table';
import { detailsOf } from '../../../live/useCharacter';
import { openVerb } from '../../../offers/act';
import { classes, duration, title } from '../../../parts/words';
import type { Project } from '../sheet';
import { Race } from './Race';

const outcomes: Record<string, string | undefined> = { done: 'Finished', won: 'Got in', lost: 'Thrown out' };

/** How far a project has come, or how it ended. */
export function ProjectState({ sheet, project }: { sheet: Sheet; project: Project }): JSX.Element {
  const table = useTable();
  const { name, status, progress, difficulty, spent } = project;
  const defence = detailsOf(sheet, 'defence')[0];
  return (
    <div class="section">
      <div class="row project">
        <h2 class="grow">
          {project.isVirus ? title(name) : `Hacking ${name}`}
          <small>
            Difficulty {difficulty} · {duration(spent)} spent
          </small>
        </h2>
        {project.isRunning ? (
          <button
            type="button"
            class="quiet"
            data-verb="abandon"
            onClick={() => openVerb(table, 'abandon', { who: sheet.name })}
          >
            Abandon…
          </button>
        ) : (
          <span class={classes('badge', (status === 'done' || status === 'won') && 'tw-won')}>
            {outcomes[status] ?? title(status)}
          </span>
        )}
      </div>
      {project.isVirus ? (
        <ProgressBar name={`${sheet.name}’s successes`} progress={progress} />
      ) : (
        <Race
          hacker={sheet.name}
          progress={progress}
          defence={defence && { name: defence.title, progress: progressOf(defence) }}
        />
      )}
      {numberOf(defence, 'traced') === 1 && <p class="problem">The defence has traced {sheet.name}.</p>}
    </div>
  );
}

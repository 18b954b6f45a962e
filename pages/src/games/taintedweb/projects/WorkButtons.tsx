import type { JSX } from 'preact';
import type { Choice } from '../../../api/types';
import { TimedTile } from '../../../chronicle/TimedTile';
import { useTable } from '../../../live/table';
import { choiceFor } from '../../../offers/choices';
import type { Form, FormOptions } from '../../../offers/useForm';
import { classes, duration } from '../../../parts/words';
import { Effort } from '../../w20/Effort';
import type { Project } from '../sheet';
import { endings, longestTime, meanTime } from './outlook';

/** Without `until`, the form and each flag would get the odds of the whole project, which are slow to work out. */
export const workOptions: FormOptions = { withOdds: true, usual: { until: 'roll' } };

/** One roll, a stretch, or all of it. Each button has its own time and its own odds. */
export function WorkButtons({ form, project }: { form: Form; project: Project }): JSX.Element {
  const { isGM } = useTable();
  const choiceOf = (until: string): Choice | undefined => choiceFor(form, 'until', until);
  // Each way starts with the one roll, and so pays its price. The time is shown apart.
  const cost = choiceOf('roll')?.cost?.filter(({ of }) => of !== 'downtime-minutes');
  const noOdds = project.isVirus || isGM ? 'It is too long to give odds.' : 'Only the GM knows the odds.';
  const eachRoll = `${duration(project.step)} a roll`;

  const button = (until: string, label: string, time: string | undefined, note?: string): JSX.Element => {
    const choice = choiceOf(until);
    const odds = choice?.odds ? endings(choice.odds) || 'Cannot finish it' : undefined;
    return (
      <TimedTile
        label={label}
        time={time ?? eachRoll}
        help={odds ? [odds, note].filter(Boolean).join(' · ') : form.isWhole ? noOdds : ''}
        terms={{ cost, barred: choice?.barred }}
        verb="work"
        class={until === 'roll' ? 'tw-one-roll' : undefined}
        onTap={() => form.submit({ until }, choice)}
      />
    );
  };
  const stretch = project.untilBreak === undefined ? 'Work one stretch' : 'Work until a break';
  const extra = project.isVirus ? 'rests are extra' : undefined;
  return (
    <div class={classes('section', !project.isVirus && 'tw-hacking')}>
      {button('roll', 'Work one roll', duration(project.step))}
      {project.isVirus && button('break', stretch, longestTime(choiceOf('break')?.odds))}
      {button('done', 'Work to the end', meanTime(choiceOf('done')?.odds), extra)}
      <div class="tw-effort">
        <Effort form={form} />
      </div>
    </div>
  );
}

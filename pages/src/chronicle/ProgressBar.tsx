import './chronicle.css';
import type { JSX } from 'preact';
import { Bar } from '../parts/Bar';
import { classes } from '../parts/words';
import type { Progress } from './details';

interface Props {
  name: string;
  progress?: Progress;
  /** What is said in place of a progress that is missing. */
  instead?: string;
  isFoe?: boolean;
}

/** One side's successes, on the way to those that it needs. */
export function ProgressBar({ name, progress, instead, isFoe }: Props): JSX.Element {
  return (
    <div class={classes('lane', !progress && 'unknown')}>
      <p class="caption">
        <span>{name}</span> {progress ? <b>{`${progress.has} of ${progress.needs}`}</b> : <small>{instead}</small>}
      </p>
      <Bar part={progress ? progress.has / progress.needs : 0} isBad={isFoe} />
    </div>
  );
}

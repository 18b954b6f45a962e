import type { JSX } from 'preact';
import type { Progress } from '../../../chronicle/details';
import { ProgressBar } from '../../../chronicle/ProgressBar';
import { useTable } from '../../../live/table';

interface Props {
  hacker: string;
  progress?: Progress;
  defence?: { name: string; progress: Progress };
}

/** A hack's two bars. A player is sent nothing of the second, not even whether there is a defence. */
export function Race({ hacker, progress, defence }: Props): JSX.Element {
  const { isGM } = useTable();
  return (
    <div class="section">
      <ProgressBar name={hacker} progress={progress} />
      <ProgressBar
        name={defence?.name ?? 'The defence'}
        progress={defence?.progress}
        instead={isGM ? 'There is none.' : 'Only the GM knows.'}
        isFoe
      />
    </div>
  );
}

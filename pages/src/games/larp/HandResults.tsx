import type { JSX } from 'preact';
import type { Answering } from '../../questions/useAnswering';
import { Throws } from './Throws';

const marks: Partial<Record<string, string>> = {
  win: 'M20 52L39 71L72 30',
  tie: 'M22 38H68M22 62H68',
  lose: 'M24 29L66 71M66 29L24 71',
};

function markOf(result: string): JSX.Element | false {
  const line = marks[result];
  return (
    line !== undefined && (
      <svg viewBox="0 0 90 100" aria-hidden="true">
        <path class={`mark is-${result}`} d={line} />
      </svg>
    )
  );
}

/** How a throw that was made with real hands came out. */
export function HandResults({ answering }: { answering: Answering }): JSX.Element {
  return <Throws answering={answering} pictureOf={markOf} />;
}

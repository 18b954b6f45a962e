import type { JSX } from 'preact';
import type { Schemas } from '../api/types';
import { Columns } from '../parts/Columns';
import { percent } from '../parts/words';

/** A column with a smaller chance than this could not be seen. */
const leastShown = 0.0005;

/** The main figures of a roll, and the chance of each total. */
export function RollChart({ chart }: { chart: Schemas['Chart'] }): JSX.Element {
  const atLeast = (total: number): string =>
    percent(chart.outcomes?.find(({ value }) => value >= total)?.at_least ?? 0);
  const ofPool = [
    ['succeeds', atLeast(1)],
    ['4 or more', atLeast(4)],
    ['botches', percent(chart.botch.p)],
  ];
  const figures = [...(chart.pool && chart.outcomes ? ofPool : []), ['on average', chart.mean.toFixed(1)]];
  return (
    <>
      <h2>{chart.roll}</h2>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Columns name="Chance of each total" columns={(chart.bars ?? []).filter((bar) => bar.p >= leastShown)} />
    </>
  );
}

import '../odds/OddsReport.css';
import './Outcomes.css';
import { Fragment, type JSX } from 'preact';
import type { Schemas } from '../api/types';
import { Bar } from '../parts/Bar';
import { Columns } from '../parts/Columns';
import { Section } from '../parts/Section';
import { capital, percent } from '../parts/words';
import { columnsOf, marginOf } from './simulated';

/** A side that loses fewer than this on average has no chart of deaths. */
const fewestDeaths = 0.005;

/** How many simulated fights went. */
export function Outcomes({ report }: { report: Schemas['SimReport'] }): JSX.Element {
  const sides = report.sides ?? [];
  const wins = sides.map(({ name, share }) => ({
    text: `A win for ${capital(name)}`,
    p: share.p,
    margin: marginOf(share),
  }));
  const others = [
    { text: 'Nobody is left', p: report.draws / report.fights, margin: '' },
    { text: 'It does not end', p: report.unfinished / report.fights, margin: '' },
  ];
  const cell = (share: Schemas['SimShare']): JSX.Element => (
    <td>
      {percent(share.p)}
      <Bar part={share.p} isBad />
    </td>
  );
  return (
    <>
      <dl class="chances endings">
        {[...wins, ...others.filter((ending) => ending.p > 0)].map(({ text, p, margin }) => (
          <Fragment key={text}>
            <dt>{text}</dt>
            <dd>
              <Bar part={p} />
            </dd>
            <dd>
              {percent(p)} <small>{margin}</small>
            </dd>
          </Fragment>
        ))}
      </dl>
      <table class="fates">
        <thead>
          <tr>
            {['Who', 'Falls', 'Dies', 'Frenzies'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.fighters?.map((fighter) => (
            <tr key={fighter.name}>
              <th scope="row">{fighter.name}</th>
              {cell(fighter.falls)}
              {cell(fighter.deaths)}
              {cell(fighter.frenzies)}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="charts">
        <Section name={`Rounds, ${report.rounds.mean.toFixed(1)} on average`}>
          <Columns name="Rounds" columns={columnsOf(report.rounds.histogram ?? [])} />
        </Section>
        {sides
          .filter((side) => side.deaths.mean > fewestDeaths)
          .map(({ name, deaths }) => (
            <Section key={name} name={`Deaths of ${name}`}>
              <Columns name={`Deaths of ${name}`} columns={columnsOf(deaths.histogram ?? [])} />
            </Section>
          ))}
      </div>
    </>
  );
}

// The present fight, played out many times.
import { Bar, Columns, Dialog, html, percent, Problem, useLoad, useState } from './ui.js';

const margin = (share) => `±${(100 * Math.max(share.high - share.p, share.p - share.low)).toFixed(1)}`;

function bars({ histogram }) {
  const all = histogram.reduce((sum, c) => sum + c.count, 0);
  return histogram.map((c) => ({ label: c.value, p: c.count / all })).filter((b) => b.p >= 0.002);
}

export function Simulate({ table, fighter, close }) {
  const [run, setRun] = useState({ fights: 2000 });
  const { data: loaded, error } = useLoad(async () => ({ run, report: await table.post('/simulations', { fighter, fights: run.fights }) }), [run]);
  const report = loaded?.report;
  const cell = (share) => html`<td title=${margin(share)}>${percent(share.p)}<${Bar} part=${share.p} tone="bad" /></td>`;
  return html`<${Dialog} name="How might this fight go?" close=${close} wide>
    <${Problem} error=${error} />
    ${report && html`<dl class="chances">
      ${report.sides.map((s) => html`<dt><b>${s.name}</b> wins</dt><dd><${Bar} part=${s.share.p} /></dd><dd>${percent(s.share.p)} <small>${margin(s.share)}</small></dd>`)}
      ${[['Nobody is left', report.draws], ['Unfinished', report.unfinished]].map(([name, n]) => n > 0 && html`
        <dt>${name}</dt><dd><${Bar} part=${n / report.fights} /></dd><dd>${percent(n / report.fights)}</dd>`)}
    </dl>
    <table class="fates">
      <tr><td></td><th scope="col">Falls</th><th scope="col">Dies</th><th scope="col">Frenzies</th></tr>
      ${report.fighters.map((f) => html`<tr><th scope="row" title=${f.tactics?.join(', ')}>${f.name}</th>${cell(f.falls)}${cell(f.deaths)}${cell(f.frenzies)}</tr>`)}
    </table>
    <div class="charts">
      <div><h3>Rounds, ${report.rounds.mean.toFixed(1)} on average</h3><${Columns} name="Rounds" bars=${bars(report.rounds)} /></div>
      ${report.sides.map((s) => s.deaths.mean > 0.005 && html`<div><h3>Deaths of ${s.name}</h3><${Columns} name=${`Deaths of ${s.name}`} bars=${bars(s.deaths)} /></div>`)}
    </div>`}
    <div class="row wrap">
      <p class="hint grow" role="status">${loaded?.run === run ? `${report.fights.toLocaleString()} fights, by the tactics on each sheet.` : !error && 'Fighting…'}</p>
      <button onClick=${() => setRun({ fights: 20000 })}>Run 20,000</button>
    </div>
  <//>`;
}

// The odds page, which needs no seat, and the odds of a command.
import { call, query } from './api.js';
import { Bar, Brand, Columns, html, percent, Problem, Stepper, ThemeButton, Toggle, useLoad, useSettled, useState } from './ui.js';

// hours gathers a long spread into about twelve bars, each up to its label.
function hours(spread) {
  const step = Math.max(1, Math.ceil(spread.findLast((a) => a.p > 0.002)?.value / 12) || 1);
  const bars = {};
  for (const { value, p } of spread) bars[Math.ceil(value / step) * step] = (bars[Math.ceil(value / step) * step] ?? 0) + p;
  return Object.entries(bars).map(([label, p]) => ({ label: `${label}h`, p })).filter((b) => b.p > 0.004);
}

export const Report = ({ report }) => html`${report.rows.map((row) => html`<div>
    ${row.answer && html`<h3>${report.for}: ${row.answer}</h3>`}
    <dl class="chances">
      ${row.chances.map((c) => html`<dt>${c.who} ${c.text}${c.unit && html` <small>mean ${(c.mean ?? 0).toFixed(1)} ${c.unit}</small>`}</dt><dd><${Bar} part=${c.p} /></dd><dd>${percent(c.p)}</dd>`)}
      ${row.unresolved > 0.001 && html`<dt class="hint">Left unexplored</dt><dd></dd><dd>${percent(row.unresolved)}</dd>`}
    </dl>
    ${row.chances.filter((c) => c.event === 'hours').map((c) => html`<${Columns} name="Hours" bars=${hours(c.spread)} />`)}
    ${!row.chances.length && !report.partial && html`<p class="hint">Nothing comes of it.</p>`}
  </div>`)}
  <p class="hint">${report.assumptions?.join(' ')}</p>`;

export function OddsPage() {
  const [pool, setPool] = useState({ dice: 7, difficulty: 6 });
  const [own, setOwn] = useState('');
  const change = (more) => { setPool({ ...pool, ...more }); setOwn(''); };
  const text = own.trim() || [pool.dice, 'vs', pool.difficulty, pool.specialty && 'specialty', pool.willpower && 'willpower'].filter(Boolean).join(' ');
  const roll = useSettled(text, own ? 400 : 60);
  const { data, error } = useLoad(() => call(`/odds${query({ roll })}`, { code: null }), [roll]);
  const atLeast = (n) => data.outcomes?.find((o) => o.value >= n)?.at_least ?? 0;
  const figure = (name, value) => html`<div><dd>${value}</dd><dt>${name}</dt></div>`;
  return html`<header class="top"><${Brand} /><span class="grow"></span><${ThemeButton} /></header>
  <main class="page">
    <h1>What are the odds?</h1>
    <div class="panel">
      <div class="row wrap steppers">
        <${Stepper} name="dice" value=${pool.dice} least=${1} most=${100} set=${(dice) => change({ dice })} />
        <${Stepper} name="difficulty" value=${pool.difficulty} least=${2} most=${10} set=${(difficulty) => change({ difficulty })} />
      </div>
      <div class="row">
        <${Toggle} on=${pool.specialty} set=${(specialty) => change({ specialty })}>Specialty<//>
        <${Toggle} on=${pool.willpower} set=${(willpower) => change({ willpower })}>Willpower<//>
      </div>
      <input value=${own} aria-label="Any dice" placeholder="Or any dice: 4d6kh3, 2d10+3, d6!" autocapitalize="none" onInput=${(e) => setOwn(e.target.value)} />
    </div>
    <${Problem} error=${error} />
    ${data && html`<div class="panel" aria-live="polite">
      <h2>${data.roll}</h2>
      <dl class="figures">
        ${data.pool && data.outcomes && [figure('succeeds', percent(atLeast(1))), figure('4 or more', percent(atLeast(4))), figure('botches', percent(data.botch.p))]}
        ${figure('on average', data.mean.toFixed(1))}
      </dl>
      <${Columns} name="Chance of each total" bars=${data.bars.filter((b) => b.p >= 0.0005)} />
    </div>`}
    <${Pools} pool=${pool} change=${change} />
  </main>`;
}

function Pools({ pool, change }) {
  const { data } = useLoad(() => call(`/odds/pools${query({ specialty: !!pool.specialty })}`, { code: null }), [pool.specialty]);
  if (!data) return null;
  const of = (dice) => data.filter((r) => r.dice === dice);
  return html`<div class="panel"><table class="heat">
    <caption><h2>Chance to succeed</h2><span class="hint">In percent: dice down, difficulty across.</span></caption>
    <tr><td></td>${of(1).map((r) => html`<th scope="col">${r.difficulty}</th>`)}</tr>
    ${[...new Set(data.map((r) => r.dice))].map((dice) => html`<tr><th scope="row">${dice}</th>
      ${of(dice).map((r) => html`<td class=${dice === pool.dice && r.difficulty === pool.difficulty ? 'here' : ''} style=${{ '--part': r.success ** 3 }}
        onClick=${() => change({ dice, difficulty: r.difficulty })}>${Math.min(99, Math.round(100 * r.success))}</td>`)}
    </tr>`)}
  </table></div>`;
}

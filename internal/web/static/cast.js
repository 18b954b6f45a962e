// Everyone at a glance: the fights' orders, health tracks and tokens.
import { Bar, classes, html, title, typed, useRef } from './ui.js';

const phases = ['new', 'waxing-crescent', 'first-quarter', 'waxing-gibbous', 'full', 'waning-gibbous', 'last-quarter', 'waning-crescent'];

function Moon({ phase }) {
  const i = phases.indexOf(phase);
  const bulge = 10 * Math.cos((i * Math.PI) / 4);
  const waxing = i <= 4;
  return html`<svg class="moon" viewBox="-11 -11 22 22" aria-hidden="true">
    <circle r="10" />
    <path d=${`M0-10A10 10 0 0 ${+waxing} 0 10A${Math.abs(bulge)} 10 0 0 ${+(waxing === bulge < 0)} 0-10`} />
  </svg>`;
}

export const Facts = ({ facts }) => html`<ul class="facts">
  ${facts.map(({ name, value }) => html`<li>
    ${name === 'moon' && html`<${Moon} phase=${value} />`}${{ clock: title(value), moon: `${title(value)} moon` }[name] ?? `${title(name)} ${value}`}
  </li>`)}
</ul>`;

export function Track({ boxes, labelled }) {
  if (!boxes) return null;
  const hurt = boxes.filter((b) => b.damage);
  const level = hurt.at(-1)?.name ?? 'Unhurt';
  const kinds = ['aggravated', 'lethal', 'bashing'].map((d) => [hurt.filter((b) => b.damage === d).length, d]).filter(([n]) => n);
  return html`<span class=${classes('track', labelled && 'labelled')} role="img" aria-label=${[level, ...kinds.map((k) => k.join(' '))].join(', ')}>
    ${boxes.map((b) => html`<i class=${b.damage} title=${b.name}>${labelled && !b.damage && b.penalty ? `−${b.penalty}` : ''}</i>`)}
    ${labelled && html`<small>${level}</small>`}
  </span>`;
}

const tokened = ['rage', 'gnosis', 'willpower', 'primal', 'celestial', 'hara'];
const mostTokens = 20;

// A token that is spent keeps its place, so that it can be seen to leave.
export function Meter({ meter: { name, current, max } }) {
  const kind = name.toLowerCase();
  const places = useRef(0);
  places.current = Math.min(mostTokens, Math.max(places.current, current, max));
  return html`<span class=${classes('meter', tokened.includes(kind) && kind)} role="img" aria-label=${`${name} ${current}${max ? ` of ${max}` : ''}`}>
    <span class="meter-name">${name}</span><b>${current}${max > 0 && html`<small>/${max}</small>`}</b>
    ${tokened.includes(kind)
      ? html`<span class="tokens">${Array.from({ length: places.current }, (_, i) => html`<span class=${classes('token', i < current && 'held', i >= max && 'spare')}><i></i></span>`)}</span>`
      : html`<${Bar} part=${current / max} />`}
  </span>`;
}

export const Conditions = ({ list }) => list && html`<span class="conditions">${list.map((c) => html`<em>${c}</em>`)}</span>`;

function Glance({ who, waited, chosen, show }) {
  return html`<li><button class=${classes('glance', who.go && 'go', who.conditions?.includes('hidden') && 'hidden')} aria-pressed=${who.name === chosen} onClick=${() => show(who.name)}>
    <span class="glance-head">
      ${who.initiative !== undefined && html`<span class="initiative" title="Initiative">${who.initiative}</span>`}
      <b>${who.name}</b><small>${who.shape}</small><span class="grow"></span>
      ${waited ? html`<em class="badge asked">asked</em>` : who.go && html`<em class="badge">their go</em>`}
      <${Track} boxes=${who.track} />
    </span>
    ${who.meters && html`<span class="glance-meters">${who.meters.map((m) => html`<${Meter} key=${m.name} meter=${m} />`)}</span>`}
    <${Conditions} list=${who.conditions} />
  </button></li>`;
}

// Suggestions are those of the last few entries that nobody has taken up.
function Suggestions({ table }) {
  const recent = table.log.entries.slice(0, 3);
  const notes = recent.flatMap((e) => e.notes ?? []).filter((n) => n.suggests && !recent.some((e) => e.line === n.suggests));
  return notes.length > 0 && html`<div class="suggestions">
    ${notes.map((n) => html`<button onClick=${() => table.act(n.suggests)}><small>${n.text.slice(0, -n.suggests.length - 2)}</small>${n.suggests.replace(/^(\S+)(.*?)( reason=.*)?$/, (_, verb, who) => `${title(verb)}:${who}`)}</button>`)}
  </div>`;
}

export function Cast({ table, chosen, show }) {
  const { view, seat, act, open } = table;
  const list = (cast) => html`<ul class="glances">
    ${cast.map((who) => html`<${Glance} key=${who.name} who=${who} waited=${view.pending?.some((q) => q.for === who.name)} chosen=${chosen} show=${show} />`)}
  </ul>`;
  const controls = ({ order }) => {
    const going = order.find((c) => c.go);
    const name = typed((going ?? order[0]).name);
    const begins = !going && table.system.verbs.some((v) => v.name === 'begin');
    return html`<div class="row controls">
      <button class="primary grow" onClick=${() => act(`${begins ? 'begin' : 'next'} ${name}`)}>${begins ? 'Begin' : 'Next'}</button>
      <button onClick=${() => act(`round ${name}`)}>New round</button>
      <button onClick=${() => open({ name: 'simulate', fighter: order[0].name })}>Simulate</button>
      <button onClick=${() => act(`end ${name}`)}>End</button>
    </div>`;
  };
  return html`<div class="narrow-only"><${Facts} facts=${view.facts} /></div>
    <${Suggestions} table=${table} />
    ${view.fights?.map((fight) => html`<div class="fight"><h2>${fight.stage}</h2>${seat.gm && controls(fight)}${list(fight.order)}</div>`)}
    ${view.others && html`<div><h2>${view.fights ? 'Not fighting' : 'At the table'}</h2>${list(view.others)}</div>`}
    ${seat.gm && html`<div class="row wrap">
      <button onClick=${() => open('edit')}>Add a character</button>
      ${view.others && html`<button onClick=${() => open('fight')}>${view.fights ? 'Bring into a fight' : 'Start a fight'}</button>`}
      <button onClick=${() => open('seats')}>Invite players</button>
    </div>`}`;
}

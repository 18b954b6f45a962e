// A character's sheet, whose traits are tapped to roll them.
import { Pad } from './ask.js';
import { Conditions, Meter, Track } from './cast.js';
import { Moves, useOdds } from './moves.js';
import { barless, classes, Dialog, html, Stepper, title, Toggle, typed, useLoad, useSettled, useState } from './ui.js';

export function Sheet({ table, name, show, children }) {
  const [picks, setPicks] = useState([]);
  const glance = table.everyone.find((c) => c.name === name);
  const mine = table.plays.includes(name);
  const { data } = useLoad(() => table.get('/character', { name }), [table.edition(glance.id), glance.id, mine]);
  const sheet = data?.sheet ?? {};
  const hidden = glance.conditions?.includes('hidden');
  const picked = (item) => picks.some((p) => p.pick === item.pick);
  const pick = (item) => setPicks(picked(item) ? picks.filter((p) => p.pick !== item.pick) : [...picks, item].slice(-sheet.check.picks));
  const pickable = (item, kind, inside) => (item.pick && sheet.check
    ? html`<button key=${item.name} class=${kind} aria-pressed=${picked(item)} onClick=${() => pick(item)}>${inside}</button>`
    : html`<span key=${item.name} class=${classes(kind, 'fixed')}>${inside}</span>`);

  return html`${!table.seat.gm && table.plays.length + !mine > 1 && html`<div class="row wrap">
      ${table.plays.map((who) => html`<${Toggle} on=${who === name} set=${() => show(who)}>${who}<//>`)}
    </div>`}
    <div class=${classes('panel', 'portrait', glance.go && 'go')}>
      <div class="row">
        <h2 class="grow">${name} ${glance.shape && html`<em class="shape">${glance.shape}</em>`}</h2>
        ${glance.go && html`<em class="badge">${mine && !table.seat.gm ? 'your go' : 'their go'}</em>`}
        ${table.seat.gm && html`<button class="quiet" onClick=${() => table.act(`set ${typed(name)} hidden=${hidden ? 'no' : 'yes'}`)}>${hidden ? 'Reveal' : 'Hide'}</button>`}
        ${mine && html`<button class="quiet" onClick=${() => table.open({ name: 'edit', who: name })}>Edit</button>`}
      </div>
      <p class="hint">${mine ? sheet.summary?.replace(/(\d) /g, '$1\u00a0') : 'You see only what anyone can.'}</p>
      <${Track} boxes=${glance.track} labelled />
      <div class="meters">${glance.meters?.map((m) => pickable(m, 'pool', html`<${Meter} meter=${m} />`))}</div>
      <${Conditions} list=${glance.conditions} />
    </div>
    ${data && mine && html`<${Moves} table=${table} sheet=${sheet} lines=${data.moves} />`}
    ${children}
    <div class="groups">
      ${sheet.groups?.map((group) => html`<div key=${group.title} class=${classes('group', !group.items.some((i) => i.pick) && 'plain')}>
        <h3>${group.title}</h3>
        <div class="items">${group.items.map((item) => pickable(item, 'trait', html`<span>${item.name}</span> <b>${barless(item.value)}</b>`))}</div>
      </div>`)}
    </div>
    ${picks.length > 0 && html`<${Tray} table=${table} sheet=${sheet} picks=${picks} done=${() => setPicks([])} />`}`;
}

function Tray({ table, sheet, picks, done }) {
  const { check } = sheet;
  const [difficulty, setDifficulty] = useState(check.difficulty);
  const [flags, setFlags] = useState([]);
  const [pad, setPad] = useState(false);
  const line = [check.verb, typed(sheet.name), picks.map((p) => p.pick).join(check.join), `difficulty=${difficulty}`, ...flags].join(' ');
  const odds = useOdds(table, [useSettled(line, 120)], sheet)[line];
  const roll = (more = '') => table.act(line + more).then((ok) => {
    if (!ok) return;
    done();
    document.querySelector('.latest')?.scrollIntoView({ block: 'center' }); // where a phone shows the dice
  });
  return html`<div class="tray" role="group" aria-label="Roll">
    <div class="row">
      <p class="grow"><b>${picks.map((p) => (p.name === 'traits' ? title(p.pick) : p.name)).join(' + ')}</b>${check.dice && html`<small>${odds?.dice ?? '\u00a0'}</small>`}<small>${odds?.rows[0].summary ?? '\u00a0'}</small></p>
      <button class="quiet" aria-label="Put the dice down" onClick=${done}>✕</button>
    </div>
    <div class="row wrap">
      ${check.flags?.map((flag) => html`<${Toggle} on=${flags.includes(flag)} set=${(on) => setFlags(on ? [...flags, flag] : flags.filter((f) => f !== flag))}>${title(flag)}<//>`)}
      ${check.dice && html`<button class="chip" onClick=${() => setPad(true)}>Real dice</button>`}
    </div>
    <div class="row">
      <${Stepper} name="difficulty" value=${difficulty} least=${check.easiest} most=${check.hardest} set=${setDifficulty} />
      <button class="primary big grow" onClick=${() => roll()}>${title(check.verb)}</button>
    </div>
    ${pad && html`<${Dialog} name="What do the dice show?" close=${() => setPad(false)}><${Pad} dice=${odds?.dice} enter=${(faces) => roll(` dice=${faces}`)} /><//>`}
  </div>`;
}

// The menu of all that is not on the screen itself.
import { Export, Import } from './files.js';
import { Edit, HouseRules } from './forms.js';
import { Seats } from './seats.js';
import { Simulate } from './simulate.js';
import { Dialog, html, submit, title, Toggle, typed, useLoad, useState } from './ui.js';

function Time({ table, close }) {
  const act = (line) => table.act(line).then((ok) => ok && close());
  const { data: moons } = useLoad(() => table.system.verbs.some((v) => v.name === 'moon') && table.get('/completions', { line: 'moon ' }), []);
  return html`<${Dialog} name="The clock and the scene" close=${close}>
    <h3>Let time pass</h3>
    <div class="row wrap">${[['5m', '5 minutes'], ['1h', 'An hour'], ['8h', 'A night'], ['1d', 'A day'], ['1w', 'A week']].map(([span, name]) => html`
      <button onClick=${() => act(`wait ${span}`)}>${name}</button>`)}</div>
    <form class="row" onSubmit=${submit(({ name }) => act(`scene ${typed(name || 'A new scene')}`))}>
      <input name="name" class="grow" aria-label="The scene’s title" placeholder="The next scene’s title" /><button>New scene</button>
    </form>
    ${moons && html`<h3>The moon</h3><div class="row wrap">${moons.words.map(({ word }) => html`<button onClick=${() => act(`moon ${word}`)}>${title(word)}</button>`)}</div>`}
  <//>`;
}

function Fight({ table, close }) {
  const free = table.view.others ?? [];
  const [names, setNames] = useState(table.view.fights ? [] : free.filter((c) => !c.conditions?.includes('hidden')).map((c) => c.name));
  const act = (...words) => table.act([...words, ...names.map(typed)].join(' ')).then((ok) => ok && close());
  return html`<${Dialog} name="Who fights?" close=${close}>
    <div class="row wrap">${free.map(({ name }) => html`
      <${Toggle} on=${names.includes(name)} set=${(on) => setNames(on ? [...names, name] : names.filter((n) => n !== name))}>${name}<//>`)}</div>
    ${table.view.fights?.map(({ order }) => html`<button class="primary" disabled=${!names.length} onClick=${() => act('join', typed(order[0].name))}>Join ${order[0].name}’s fight</button>`)}
    <button class=${table.view.fights ? '' : 'primary'} disabled=${!names.length} onClick=${() => act('fight')}>Start a fight</button>
  <//>`;
}

function Whisper({ table, close }) {
  const [names, setNames] = useState([]);
  const choices = [...(table.seat.gm ? [] : ['GM']), ...table.everyone.map((c) => c.name)];
  const send = ({ text }) => table.act(undefined, { verb: 'whisper', values: { to: names.map((n) => (n === 'GM' ? 'gm' : n)), text } }).then((ok) => ok && close());
  return html`<${Dialog} name="Whisper to whom?" close=${close}>
    <div class="row wrap">${choices.map((name) => html`
      <${Toggle} on=${names.includes(name)} set=${(on) => setNames(on ? [...names, name] : names.filter((n) => n !== name))}>${name}<//>`)}</div>
    <form class="row" onSubmit=${submit(send)}>
      <input name="text" class="grow" aria-label="Your whisper" placeholder="What to say" required /><button class="primary" disabled=${!names.length}>Whisper</button>
    </form>
    <p class="hint">Only their players, you and the GM can read it.</p>
  <//>`;
}

export const tools = { whisper: Whisper, edit: Edit, rules: HouseRules, seats: Seats, simulate: Simulate, time: Time, fight: Fight, import: Import, export: Export };

export function Desk({ table }) {
  const close = () => table.open();
  const item = (name, hint, onClick) => html`<button class="way" onClick=${onClick}><b>${name}</b><small>${hint}</small></button>`;
  const tool = (key, name, hint) => item(name, hint, () => table.open(key));
  const line = (text, name, hint) => item(name, hint, () => { close(); table.act(text); });
  return html`<${Dialog} name=${table.seat.gm ? 'GM’s desk' : 'More'} close=${close}>
    <div class="ways broad">
      ${table.seat.gm && [
        tool('edit', 'Add a character', 'Or a crowd of them'),
        tool('import', 'Import characters', 'From a spreadsheet, Foundry or Grapevine'),
        tool('seats', 'Seats', 'Invite players, or revoke them'),
        tool('time', 'Clock and scene', 'Let time pass'),
      ]}
      ${tool('whisper', 'Whisper', 'For some players’ eyes only')}
      ${tool('rules', 'House rules', table.seat.gm ? 'Switch them' : 'How this table plays')}
      ${tool('export', 'Print and download', 'Sheets, cards and the log')}
      ${line('redo', 'Redo', 'Bring back what you undid')}
      ${line('help', 'All commands', 'For the command bar')}
      <a class="button way" href="#odds"><b>Odds</b><small>Of any dice</small></a>
      <a class="button way" href="#"><b>Leave</b><small>To the other tables and seats</small></a>
    </div>
  <//>`;
}

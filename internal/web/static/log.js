// The log: dice as dice, with the working and the rule a tap away.
import { call } from './api.js';
import { barless, classes, html, Problem, useEffect, useLoad, useSettled, useState } from './ui.js';

const rules = {};

export function Rule({ id }) {
  const { data } = useLoad(async () => (rules[id] ??= await call(`/rules/${id}`)), [id]);
  return html`<p class="rule"><code>${id}</code> ${data?.text}</p>`;
}

const terms = (list) => list.map((t, i) => `${t.value < 0 ? '− ' : i ? '+ ' : ''}${t.name ?? ''} ${Math.abs(t.value)}`).join(' ');
const telling = (list) => list?.length > 1 || list?.[0].name;
const mostDice = 60;

function Roll({ roll }) {
  const faces = roll.faces ?? [];
  return html`<span class="roll">
    <span class="roll-head">
      <span>${roll.who && html`<b>${roll.who}</b> `}${roll.purpose}${roll.entered && html` <small>real dice</small>`}</span>
      <strong class=${roll.outcome}>${roll.against ? `${roll.total} against ${roll.against}, ` : ''}${roll.result.replace('-', ' ')}</strong>
    </span>
    ${faces.length > 0 && html`<span class="dice">
      ${faces.slice(0, mostDice).map((f) => html`<span class=${classes('die', f.counts, f.sides !== 10 && 'cube')} role="img" aria-label=${`${f.value}, ${f.counts}`}>${f.value}</span>`)}
      ${faces.length > mostDice && html`<small>and ${faces.length - mostDice} more</small>`}
    </span>`}
  </span>`;
}

function Note({ note, table }) {
  const [open, setOpen] = useState(false);
  const { roll } = note;
  return html`<li class=${classes('note', roll && 'rolled', note.suggests && 'advice')}>
    <button class="note-body" aria-expanded=${open} onClick=${() => setOpen(!open)}>${roll ? html`<${Roll} roll=${roll} />` : barless(note.text)}</button>
    ${open && html`<div class="working">
      ${roll && html`<p><b>${roll.description}</b>${telling(roll.pool) && `: ${terms(roll.pool)}`}${telling(roll.against_working) && `; against ${terms(roll.against_working)}`}</p>`}
      <${Rule} id=${note.rule} />
      ${note.suggests && html`<button onClick=${() => table.act(note.suggests)}>Do that</button>`}
    </div>`}
  </li>`;
}

export function Notes({ notes, table, most = Infinity }) {
  const [whole, setWhole] = useState(false);
  const shown = whole ? notes : notes.filter((n) => !n.detail).slice(-most);
  return html`<ul class="notes">
    ${shown.length < notes.length && html`<li><button class="more" onClick=${() => setWhole(true)}>Show ${notes.length - shown.length} more</button></li>`}
    ${shown.map((note) => html`<${Note} key=${note} note=${note} table=${table} />`)}
  </ul>`;
}

export function Entry({ entry, table, brief }) {
  const time = new Date(entry.at).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit' });
  return html`<li class=${classes('entry', entry.fresh && 'fresh', entry.secret && 'secret')}>
    ${!brief && html`<header>
      ${table.seat.gm && html`<span title="Entry id">${entry.id}</span>`}<b>${entry.author}</b><code class="grow" title=${entry.line}>${entry.line?.replace(/ prompt=\w+/, '')}</code>
      ${entry.secret && html`<em class="badge">secret</em>`}<time>${time}</time>
      ${table.seat.gm && html`<button class="quiet tiny" aria-label=${`Undo ${entry.line}`} title="Undo this" onClick=${() => table.act(`undo ${entry.id}`)}>↶</button>`}
    </header>`}
    <${Notes} notes=${entry.notes ?? []} table=${table} most=${brief ? 4 : 12} />
  </li>`;
}

export function Log({ table }) {
  const [typing, setTyping] = useState('');
  const search = useSettled(typing.trim(), 250);
  const [found, setFound] = useState();
  const [error, setError] = useState();
  const first = useLoad(() => search && table.get('/log', { search }), [search]);
  useEffect(() => setFound(first.data), [first.data]);
  const more = () => table.get('/log', { search, before: found.next }).then((page) => setFound({ entries: [...found.entries, ...page.entries], next: page.next }));
  const page = (search && found) || table.log;
  return html`<input type="search" class="search" aria-label="Search the log" placeholder="Search the log" onInput=${(e) => setTyping(e.target.value)} />
    <ol class="entries">${page.entries.map((entry) => html`<${Entry} key=${entry.id} entry=${entry} table=${table} />`)}</ol>
    ${!page.entries.length && html`<p class="empty">${search ? 'Nothing holds those words.' : 'Nothing has happened yet.'}</p>`}
    <${Problem} error=${error ?? first.error} />
    ${page.next && html`<button onClick=${() => (page === found ? more() : table.older()).then(() => setError(), setError)}>Earlier</button>`}`;
}

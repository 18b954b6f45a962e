// The command bar, and what a command that only looks has found.
import { Entry, Notes } from './log.js';
import { Report } from './odds.js';
import { Columns, Dialog, html, percent, submit, useLoad, useRef, useSettled, useState } from './ui.js';

const mostWords = 8;

export function CommandBar({ table }) {
  const [line, setLine] = useState('');
  const [at, setAt] = useState(-1);
  const [focused, setFocused] = useState(false);
  const history = useRef({ lines: [], back: 0 });
  const asked = useSettled(line, 80);
  const { data } = useLoad(async () => asked && { line: asked, ...await table.get('/completions', { line: asked }) }, [asked]);
  const words = focused && data?.line === line ? data.words.slice(0, mostWords) : [];
  const type = (text) => { setLine(text); setAt(-1); };
  const take = ({ word }) => type(data.stem + word + (word.endsWith('=') ? '' : ' '));

  const give = () => {
    if (words[at]) return take(words[at]);
    history.current = { lines: [line, ...history.current.lines], back: 0 };
    return table.act(line).then((ok) => ok && setLine((now) => (now === line ? '' : now)));
  };
  const onKeyDown = (e) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[e.key];
    const past = history.current;
    if (e.key === 'Escape') setFocused(false);
    else if (e.key === 'Tab' && !e.shiftKey && words.length) take(words[Math.max(at, 0)]);
    else if (step && words.length && !past.back) setAt((at + step + words.length) % words.length);
    else if (step) type(past.lines[(past.back = Math.min(Math.max(past.back - step, 0), past.lines.length)) - 1] ?? '');
    else return;
    e.preventDefault();
  };
  return html`<form class="command" onSubmit=${submit(give)}>
    <input value=${line} class="grow" role="combobox" aria-label="Command" aria-autocomplete="list" aria-controls="words" aria-expanded=${words.length > 0}
      aria-activedescendant=${words[at] && `word-${at}`} placeholder="Any command, or help" required autocomplete="off" autocapitalize="none" spellcheck=${false}
      onInput=${(e) => { type(e.target.value); setFocused(true); history.current.back = 0; }} onKeyDown=${onKeyDown} onBlur=${() => setFocused(false)} />
    <button>Do</button>
    <ul id="words" role="listbox" aria-label="Completions" hidden=${!words.length}>
      ${words.map((w, i) => html`<li id=${`word-${i}`} role="option" aria-selected=${i === at} onMouseDown=${(e) => { e.preventDefault(); take(w); }}><b>${w.word}</b><small>${w.help}</small></li>`)}
    </ul>
  </form>`;
}

const List = ({ title, items }) => html`<div><h3>${title}</h3><dl class="list">${items.map((i) => html`<dt>${i.name}</dt><dd>${i.value}</dd>`)}</dl></div>`;

export function Looked({ line, result, table, close }) {
  const lists = [...result.lists ?? [], ...result.sheet?.groups ?? []];
  const roll = result.roll_odds;
  const shown = lists.length || result.notes.length || result.odds || roll || result.moves || result.log;
  return html`<${Dialog} name=${line} close=${close} wide>
    <${Notes} notes=${result.notes} table=${table} />
    ${lists.map((list) => html`<${List} ...${list} />`)}
    ${result.odds && html`<${Report} report=${result.odds} />`}
    ${roll && html`<p>Mean ${roll.mean.toFixed(2)}${roll.pool && `, botch ${percent(roll.botch.p)}`}</p>
      <${Columns} name="Chance of each total" bars=${roll.outcomes.filter((o) => o.p > 0.001).slice(0, 40).map((o) => ({ label: o.value, p: o.p }))} />`}
    ${result.moves && html`<div class="ways broad">${result.moves.map((move) => html`<button class="way" onClick=${() => { close(); table.act(move); }}>${move}</button>`)}</div>`}
    ${result.log && html`<ol class="entries">${result.log.map((entry) => html`<${Entry} entry=${entry} table=${table} />`)}</ol>`}
    ${!shown && html`<p class="hint">There is nothing to add to what the screen shows.</p>`}
  <//>`;
}

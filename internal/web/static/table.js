// The table's screen: the GM's, or a player's.
import { newID, passing } from './api.js';
import { Questions } from './ask.js';
import { Cast, Facts } from './cast.js';
import { CommandBar, Looked } from './command.js';
import { Desk, tools } from './desk.js';
import { useLive } from './live.js';
import { Entry, Log, Rule } from './log.js';
import { Sheet } from './sheet.js';
import { Brand, classes, Dialog, html, Problem, submit, ThemeButton, typed, useEffect, useState } from './ui.js';

export function Table({ id, seat, system, leave }) {
  const live = useLive(id, leave);
  const [tab, setTab] = useState(seat.gm ? 'cast' : 'sheet');
  const [chosen, choose] = useState();
  const [tool, open] = useState();
  const [failure, setFailure] = useState();
  const [looked, setLooked] = useState();
  const { view } = live;

  const everyone = [...(view?.fights ?? []).flatMap((f) => f.order), ...(view?.others ?? [])];
  const plays = view?.plays ?? [];
  const going = everyone.find((c) => c.go && plays.includes(c.name))?.name;
  useEffect(() => { if (going) choose(going); }, [going]);
  useEffect(() => { document.title = view ? `${view.name} · Snarl` : 'Snarl'; }, [view?.name]);
  const name = everyone.some((c) => c.name === chosen) ? chosen : going ?? plays[0];

  // act gives a line, shows what went wrong with it, and reports whether it went through.
  const act = (line, more = {}) => {
    const command = { line, request_id: newID(), ...more };
    return live.give(command).then((result) => {
      if (!result.id) setLooked({ line, result });
      return true;
    }, (error) => setFailure({ command, error }));
  };
  const table = { ...live, seat, system, plays, everyone, act, open };
  const show = (who) => { choose(who); setTab('sheet'); scrollTo(0, 0); };
  const latest = live.log.entries[0];

  return html`<div class=${classes('screen', `on-${tab}`, live.sending && 'sending')}>
    <header class="top">
      <${Brand} />
      <h1 class="grow">${view?.name}<small>${seat.name}</small></h1>
      ${view && html`<${Facts} facts=${view.facts} />`}
      <button class="quiet" onClick=${() => act('undo')} title="Take back your last action">Undo</button>
      <button class="quiet wide-only" onClick=${() => open('desk')}>${seat.gm ? 'GM’s desk' : 'More'}</button>
      <${ThemeButton} />
    </header>
    <p class="banner" role="status">${live.lost && 'The signal is lost. Snarl will catch up by itself.'}</p>
    ${view && html`<main class="board">
      <${Questions} table=${table} />
      <section class="pane cast" aria-label="The table"><${Cast} table=${table} chosen=${name} show=${show} /></section>
      <section class="pane sheet" aria-label="Sheet">
        ${name ? html`<${Sheet} key=${name} table=${table} name=${name} show=${show}>
          ${latest && html`<ol class="latest narrow-only"><${Entry} key=${latest.id} entry=${latest} table=${table} brief /></ol>`}
        <//>` : html`<p class="empty">${seat.gm ? 'Nobody is here yet. Add a character to begin.' : 'You have no character yet. Ask your GM for one.'}</p>`}
      </section>
      <section class="pane log" aria-label="Log"><${CommandBar} table=${table} /><${Log} table=${table} /></section>
    </main>`}
    <nav class="tabs narrow-only" aria-label="Sections">
      ${[['sheet', 'Sheet'], ['cast', 'Table'], ['log', 'Log']].map(([key, label]) => html`
        <button aria-current=${tab === key} onClick=${() => { setTab(key); scrollTo(0, 0); }}>${label}</button>`)}
      <button onClick=${() => open('desk')}>${seat.gm ? 'Desk' : 'More'}</button>
    </nav>
    <p class="unseen" aria-live="polite">${latest?.fresh && latest.notes?.filter((n) => !n.detail).map((n) => n.text).join(' ')}</p>
    ${tool === 'desk' ? html`<${Desk} table=${table} />` : tool && html`<${tools[tool.name ?? tool]} table=${table} ...${tool.name && tool} close=${() => open()} />`}
    ${looked && html`<${Looked} ...${looked} table=${table} close=${() => setLooked()} />`}
    ${failure && html`<${Failure} ...${failure} table=${table} close=${() => setFailure()} />`}
  </div>`;
}

function Failure({ command, error, table, close }) {
  const again = (line, more) => { close(); table.act(line, more); };
  const forceable = table.seat.gm && error.rule && !/^(undo|redo|force)\b/.test(command.line);
  return html`<${Dialog} name=${error.rule ? 'The rules say no' : 'That did not go through'} close=${close}>
    <${Problem} error=${error} />
    ${error.rule && html`<${Rule} id=${error.rule} />`}
    ${forceable && html`<form class="row" onSubmit=${submit(({ why }) => again(`force why=${typed(why)} ${command.line}`, { file: command.file }))}>
      <input name="why" class="grow" aria-label="Why you force it" placeholder="Your reason, for the log" required />
      <button class="primary">Force it</button>
    </form>`}
    ${error.suggests && html`<button class="primary" onClick=${() => again(error.suggests)}>Unwind to there</button>`}
    ${passing(error) && html`<button class="primary" onClick=${() => again(command.line, command)}>Try again</button>`}
  <//>`;
}

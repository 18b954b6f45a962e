// The way in: a code to type, and the tables that it opens.
import { call, seats, token } from './api.js';
import { Brand, html, Problem, submit, ThemeButton, useState } from './ui.js';

export function Lobby({ session, systems, error, join, leave }) {
  const others = seats().filter((s) => s.code !== token());
  const gameOf = (table) => systems.find((s) => s.name === table.system)?.title;
  return html`<header class="top"><${Brand} /><span class="grow"></span><a class="button quiet" href="#odds">Odds</a><${ThemeButton} /></header>
  <main class="page">
    <h1>${session ? 'Choose a table' : 'Take your seat'}</h1>
    ${session && html`<ul class="tables">
      ${session.tables.map((t) => html`<li><a class=${`table-card ${t.system}`} href=${`#table/${t.id}`}><b>${t.name}</b><span>${gameOf(t)}</span></a></li>`)}
    </ul>`}
    ${session?.host && html`<${NewTable} systems=${systems} made=${(id) => join(token(), true).then(() => { location.hash = `#table/${id}`; })} />`}
    <form class="panel" onSubmit=${submit(({ code }) => join(code))}>
      <h2>${session ? 'Take another seat' : 'Your code'}</h2>
      <p class="hint">Your GM has a code or a link for you. There are no accounts.</p>
      <div class="row wrap">
        <input name="code" class="grow code" aria-label="Seat code" placeholder="xxxx-xxxx-xxxx-xxxx" required autocomplete="off" autocapitalize="none" spellcheck=${false} />
        <button class="primary">Sit down</button>
      </div>
      <${Problem} error=${error} />
      <div class="row wrap">
        ${others.map((s) => html`<button type="button" onClick=${() => join(s.code)}>${s.label}</button>`)}
        ${session && html`<button type="button" class="quiet" onClick=${() => leave()}>Forget this seat here</button>`}
      </div>
    </form>
  </main>`;
}

async function lay({ starter, ...body }) {
  const { id } = await call('/tables', { body });
  await call(`/tables/${id}/commands`, { body: { line: 'option player-modifiers=ask' } });
  if (starter) await call(`/tables/${id}/commands`, { body: { line: 'include starter' } });
  return id;
}

function NewTable({ systems, made }) {
  const [error, setError] = useState();
  return html`<form class="panel" onSubmit=${submit((body) => lay(body).then(made, setError))}>
    <h2>A new table</h2>
    <div class="row wrap">
      <input name="name" class="grow" aria-label="Table name" placeholder="Friday night" required maxlength="80" />
      <select name="system" class="grow" aria-label="Game">${systems.map((s) => html`<option value=${s.name}>${s.title}</option>`)}</select>
    </div>
    <label class="row"><input type="checkbox" name="starter" checked /> Include the starter set of Gifts and powers (unofficial readings)</label>
    <button class="primary">Lay it</button>
    <${Problem} error=${error} />
  </form>`;
}

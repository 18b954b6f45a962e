// Bringing characters in, with a preview, and taking things out.
import { call, query, request } from './api.js';
import { Dialog, html, Problem, useState } from './ui.js';

const maxSize = 8 << 20;
const count = (report, outcome) => report.characters.filter((c) => c.outcome === outcome).length;

const Preview = ({ report }) => html`<ul class="preview">
  ${report.characters.map((c) => html`<li>
    <h3>${c.name} <small class=${c.outcome}>${{ added: 'new', updated: 'changes', unchanged: 'no change' }[c.outcome]}</small></h3>
    ${c.outcome === 'added'
    ? html`<p>${c.differences?.map((d) => `${d.key} ${d.new}`).join(', ')}</p>`
    : c.differences?.map((d) => html`<p>${d.key} <del>${d.old}</del> → <ins>${d.new}</ins></p>`)}
    ${c.not_understood && html`<p class="unsure"><b>Not understood, and kept as notes:</b> ${c.not_understood.join('; ')}</p>`}
    ${c.warnings?.map((text) => html`<p class="unsure">${text}</p>`)}
  </li>`)}
  ${report.skipped?.map((text) => html`<li><p class="unsure"><b>Skipped:</b> ${text}</p></li>`)}
</ul>`;

export function Import({ table, close }) {
  const [{ file, report, error, busy }, set] = useState({});
  async function upload(file, dry) {
    set({ file, report, busy: true });
    try {
      if (file.size > maxSize) throw new Error('the file is larger than the limit of 8 MiB');
      const report = await call(`/tables/${table.id}/imports${query({ name: file.name.slice(0, 200), dry_run: dry })}`, { body: file, signal: null });
      if (dry) set({ file, report });
      else close();
    } catch (error) {
      set({ file, error });
    }
  }
  const choose = async ({ target }) => {
    const [chosen] = target.files;
    // A copy, so that what is imported is what was shown, and the mended file can be chosen again.
    if (chosen) upload(chosen.size > maxSize ? chosen : new File([await chosen.arrayBuffer()], chosen.name), true);
    target.value = '';
  };
  const [added, updated] = report ? [count(report, 'added'), count(report, 'updated')] : [];
  return html`<${Dialog} name="Import characters" close=${close} wide>
    <label class="button way chooser"><b>${file ? file.name : 'Choose a file'}</b>
      <small>${report ? `Read as ${report.format}. Nothing has changed yet.` : 'A roster spreadsheet, a Snarl sheet, a Foundry actor or a Grapevine file'}</small>
      <input type="file" onChange=${choose} /></label>
    <${Problem} error=${error} />
    ${report && html`<${Preview} report=${report} />
      <footer><button class="primary" disabled=${busy || !(added + updated)} onClick=${() => upload(file, false)}>
        ${added + updated ? [added && `Add ${added}`, updated && `Update ${updated}`].filter(Boolean).join(' · ') : 'Nothing to change'}</button></footer>`}
  <//>`;
}

export function Export({ table, close }) {
  const [error, setError] = useState();
  async function save(what, values) {
    try {
      const response = await request(`/tables/${table.id}/export${query(values)}`, { signal: null });
      const link = document.createElement('a');
      link.href = URL.createObjectURL(await response.blob());
      link.download = `${table.view.name} ${what}`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
      setError();
    } catch (error) {
      setError(error);
    }
  }
  const row = (heading, ...ways) => html`<h3>${heading}</h3>
    <div class="row wrap">${ways.map(([name, what, values]) => html`<button onClick=${() => save(what, values)}>${name}</button>`)}</div>`;
  const log = (heading, what, more) => row(heading, ['Web page', `${what}.html`, { format: 'log-html', ...more }], ['Markdown', `${what}.md`, { format: 'log-md', ...more }]);
  return html`<${Dialog} name="Print and download" close=${close}>
    ${row('To print, for when there is no signal', ['Sheets', 'sheets.html', { format: 'sheets' }], ['Pocket cards', 'cards.html', { format: 'cards' }])}
    ${row('Characters', ['Spreadsheet', 'characters.csv', { format: 'csv' }], ['YAML', 'characters.yaml', { format: 'yaml' }], ['JSON', 'characters.json', { format: 'json' }])}
    ${log(table.seat.gm ? 'The log, with its secrets' : 'The log', 'log')}
    ${table.seat.gm && log('The log, for the players', 'log for players', { players: true })}
    <${Problem} error=${error} />
  <//>`;
}

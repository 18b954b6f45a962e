// Sheets and house rules as forms, made from the keys that the table lists.
import { classes, Dialog, html, Problem, submit, title, typed, useLoad, useState } from './ui.js';

const isList = (field) => field.takes === 'a list';
const shownValue = (field) => (field.value === 'none' && (isList(field) || !field.choices) ? '' : field.value);

function Input({ field, blank }) {
  const name = title(field.name.replace(/^kaiju\./, ''));
  const range = field.takes.match(/^(-?\d+) to (\d+)$/);
  const picked = field.choices && !isList(field);
  return html`<label class=${classes('field', field.group && 'short')}>
    <span>${name}</span>
    ${picked
      ? html`<select name=${field.name}>${field.choices.map((c) => html`<option value=${c} defaultSelected=${c === field.value}>${c}</option>`)}</select>`
      : html`<input name=${field.name} defaultValue=${blank && !field.group ? '' : shownValue(field)} placeholder=${isList(field) ? 'with commas' : field.takes.replace(/^text$/, '')} autocapitalize="none"
          type=${range && field.group ? 'number' : 'text'} min=${range?.[1]} max=${range?.[2]} />`}
    ${field.help && html`<small>${field.help}${isList(field) && field.choices && ` From: ${field.choices.join(', ')}.`}</small>`}
  </label>`;
}

// changed writes only what was edited, so that what has happened meanwhile is not overwritten.
const changed = (fields, values, blank) => fields
  .filter((f) => values[f.name] !== shownValue(f) && !(blank && !values[f.name]))
  .map((f) => `${f.name}=${typed(values[f.name] || 'none')}`);

// Each form shows its own mistakes, and keeps what was typed.
function useSave(table, close) {
  const [error, setError] = useState();
  return [error, (line, keys) => (keys.length ? table.give({ line: [line, ...keys].join(' ').trim() }).then(close, setError) : close())];
}

// So many keys come first in a form; the rest fold away.
const leading = 18;

export function Edit({ table, who, close }) {
  const { data, error: unread } = useLoad(() => table.get('/fields', who ? { name: who } : {}), []);
  const [error, save] = useSave(table, close);
  const fields = data?.filter((f) => who || f.name !== 'name') ?? [];
  const plain = fields.filter((f) => !f.group);
  const late = (f, i) => plain.length > leading && (i >= leading || ['rolls', 'tactics', 'notes'].includes(f.name));
  const groups = [...new Set(fields.map((f) => f.group).filter(Boolean))];
  const inputs = (list) => html`<div class="fields">${list.map((f) => html`<${Input} key=${f.name} field=${f} blank=${!who} />`)}</div>`;
  const give = (values) => (who
    ? save(`set ${typed(who)}`, changed(fields, values))
    : save('add', [typed(values.name), values.count > 1 && `count=${values.count}`, ...changed(fields, values, true)].filter(Boolean)));
  return html`<${Dialog} name=${who ?? 'A new character'} close=${close} wide>
    <form class="stack" onSubmit=${submit(give)}>
      ${!who && html`<div class="fields">
        <label class="field"><span>Name</span><input name="name" required maxlength="60" autofocus /></label>
        <label class="field"><span>How many</span><input name="count" type="number" min="1" max="100" defaultValue="1" /></label>
      </div>`}
      ${inputs(plain.filter((f, i) => !late(f, i)))}
      ${groups.map((group, i) => html`<details open=${i === 0}><summary>${group}</summary>${inputs(fields.filter((f) => f.group === group))}</details>`)}
      ${plain.some(late) && html`<details><summary>Everything else</summary>${inputs(plain.filter(late))}</details>`}
      <footer>
        <${Problem} error=${error ?? unread} />
        <div class="row">
          ${who && table.seat.gm && html`<button type="button" onClick=${() => save('remove', [typed(who)])}>Remove</button>`}
          <button class="primary grow">${who ? 'Save' : 'Add'}</button>
        </div>
      </footer>
    </form>
  <//>`;
}

export function HouseRules({ table, close }) {
  const { data = [], error: unread } = useLoad(() => table.get('/options'), []);
  const [error, save] = useSave(table, close);
  return html`<${Dialog} name="House rules" close=${close} wide>
    <form class="stack" onSubmit=${submit((values) => save('option', changed(data, values)))}>
      <fieldset class="fields" disabled=${!table.seat.gm}>${data.map((f) => html`<${Input} key=${f.name} field=${f} />`)}</fieldset>
      <footer><${Problem} error=${error ?? unread} />${table.seat.gm && html`<button class="primary">Save</button>`}</footer>
    </form>
  <//>`;
}

// Small parts that every screen uses.
import { passing } from './api.js';
import { h } from './lib/preact.js';
import { useEffect, useRef, useState } from './lib/hooks.js';
import htm from './lib/htm.js';

export { useEffect, useRef, useState };
export const html = htm.bind(h);

export const classes = (...names) => names.filter(Boolean).join(' ');
export const title = (word) => word.charAt(0).toUpperCase() + word.slice(1).replaceAll('-', ' ');

// barless drops a progress bar that was drawn in letters.
export const barless = (text = '') => text.replace(/[█░]+ /, '');

// typed writes a value as a line needs it. The language has no way to quote a double quote.
export function typed(value) {
  const text = String(value).replace(/["“”„«»]/g, "'").replace(/\s+/g, ' ').trim();
  return /^[^\s#']+$/.test(text) ? text : `"${text}"`;
}

export function percent(p) {
  if (p > 0 && p < 0.005) return '<1%';
  if (p > 0.995 && p < 1 - 1e-9) return '>99%';
  return `${Math.round(100 * p + 1e-9)}%`; // A half that is a hair short rounds up, as in a summary.
}

// useLoad fetches whenever a key changes, and keeps the last answer meanwhile. After a lost signal it tries again.
export function useLoad(load, keys) {
  const [state, set] = useState({});
  useEffect(() => {
    let wanted = true;
    const attempt = (wait) => Promise.resolve(load()).then((data) => wanted && set({ data }), (error) => {
      if (wanted) set((old) => ({ data: error.status ? undefined : old.data, error }));
      if (passing(error)) setTimeout(() => wanted && attempt(Math.min(2 * wait, 8000)), wait);
    });
    attempt(1000);
    return () => { wanted = false; };
  }, keys);
  return state;
}

// useSettled follows a value once it has stopped changing.
export function useSettled(value, ms) {
  const [settled, set] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => set(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export const submit = (act) => (event) => {
  event.preventDefault();
  act(Object.fromEntries(new FormData(event.target)), event.target);
};

export function Dialog({ name, close, wide, children }) {
  const ref = useRef();
  useEffect(() => {
    const opener = document.activeElement;
    ref.current.showModal();
    return () => opener?.focus({ preventScroll: true });
  }, []);
  return html`<dialog ref=${ref} class=${classes(wide && 'wide')} aria-label=${name} onClose=${close}
      onMouseDown=${(e) => e.target === ref.current && close()}>
    <div class="dialog">
      <header><h2>${name}</h2><button class="quiet" aria-label="Close" onClick=${close}>✕</button></header>
      ${children}
    </div>
  </dialog>`;
}

export const Problem = ({ error }) => error && html`<p class="problem" role="alert">${title(error.message.charAt(0)) + error.message.slice(1)}</p>`;

export const Bar = ({ part, tone }) => html`<span class=${classes('bar', tone)} aria-hidden="true"><i style=${{ width: `${100 * Math.min(part, 1)}%` }}></i></span>`;

// Columns charts a histogram. Each bar has a label and a chance p.
export function Columns({ bars, name }) {
  const tallest = Math.max(...bars.map((b) => b.p));
  return html`<ol class=${classes('columns', bars.length > 12 && 'dense')} aria-label=${name}>
    ${bars.map((b) => html`<li aria-label=${`${b.label}: ${percent(b.p)}`} title=${`${b.label}: ${percent(b.p)}`}>
      <span class="column"><small>${percent(b.p)}</small><i style=${{ height: `${(80 * b.p) / tallest}%` }}></i></span>
      <b>${b.label}</b>
    </li>`)}
  </ol>`;
}

export function Stepper({ name, value, least, most, set }) {
  return html`<span class="stepper" role="group" aria-label=${name}>
    <button type="button" aria-label=${`Lower ${name}`} disabled=${value <= least} onClick=${() => set(value - 1)}>−</button>
    <output><small>${name}</small>${value}</output>
    <button type="button" aria-label=${`Raise ${name}`} disabled=${value >= most} onClick=${() => set(value + 1)}>+</button>
  </span>`;
}

export const Toggle = ({ on, set, children }) => html`<button type="button" class="chip" aria-pressed=${!!on} onClick=${() => set(!on)}>${children}</button>`;

export function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
}

export function ThemeButton() {
  const flip = () => {
    setTheme(document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark');
    localStorage.setItem('snarl.theme', document.documentElement.dataset.theme);
  };
  return html`<button class="quiet" aria-label="Switch between dark and light" title="Dark or light" onClick=${flip}>◐</button>`;
}

export const Brand = () => html`<a class="brand" href="#" aria-label="Snarl, all tables"><img src="icon.svg" alt="" /><span>Snarl</span></a>`;

// Picks the screen from the address.
import { render } from './lib/preact.js';
import { call, forget, keep, seats, token } from './api.js';
import { Lobby } from './lobby.js';
import { OddsPage } from './odds.js';
import { Table } from './table.js';
import { html, Problem, setTheme, useEffect, useLoad, useState } from './ui.js';

async function admit(code) {
  const [session, tables] = await Promise.all([call('/session', { code }), call('/tables', { code })]);
  keep(code, session.host ? 'Host of every table' : `${session.seat.name} at ${tables[0].name}`);
  return { ...session, tables };
}

function App() {
  const [place, setPlace] = useState(location.hash);
  const [session, setSession] = useState();
  const [error, setError] = useState();
  const systems = useLoad(() => call('/systems', { code: null }), []);
  const go = (hash) => {
    history.replaceState(null, '', hash || location.pathname);
    setPlace(hash);
  };
  const leave = (why) => {
    forget();
    setSession(null);
    setError(why);
    go('');
  };
  const join = (code, stay) => admit(code.replace(/.*#join\//, '').replace(/[^\w -]/g, '')).then((s) => {
    setSession(s);
    setError();
    if (!stay) go(s.host ? '' : `#table/${s.tables[0].id}`);
  }, (e) => {
    if (e.status === 401) forget(code);
    setSession(null);
    setError(e);
  });

  useEffect(() => {
    const route = () => {
      const invited = location.hash.startsWith('#join/') && location.hash;
      go(invited ? '' : location.hash); // a token does not stay in the address bar
      if (invited) join(invited);
      return invited;
    };
    addEventListener('hashchange', route);
    const known = token() || (seats().length === 1 && seats()[0].code);
    if (route()) return;
    if (known) join(known, location.hash !== '');
    else setSession(null);
  }, []);

  if (place === '#odds') return html`<${OddsPage} />`;
  if (session === undefined || !systems.data) return html`<main class="page"><${Problem} error=${systems.error} /></main>`;
  const table = session?.tables.find((t) => place === `#table/${t.id}`);
  if (table) {
    return html`<${Table} key=${token() + table.id} id=${table.id} seat=${session.seat} system=${systems.data.find((s) => s.name === table.system)} leave=${leave} />`;
  }
  return html`<${Lobby} session=${session} systems=${systems.data} error=${error} join=${join} leave=${leave} />`;
}

setTheme(localStorage.getItem('snarl.theme') || (matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark'));
render(html`<${App} />`, document.getElementById('app'));

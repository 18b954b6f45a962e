// The API, and the tokens that this device holds. Each tab has its own seat.
export const token = () => sessionStorage.getItem('snarl.token');
export const seats = () => JSON.parse(localStorage.getItem('snarl.seats') || '[]');

export function keep(code, label) {
  sessionStorage.setItem('snarl.token', code);
  localStorage.setItem('snarl.seats', JSON.stringify([{ code, label }, ...seats().filter((s) => s.label !== label)].slice(0, 20)));
}

export function forget(code = token()) {
  if (code === token()) sessionStorage.removeItem('snarl.token');
  localStorage.setItem('snarl.seats', JSON.stringify(seats().filter((s) => s.code !== code)));
}

// request fails with a status if the server answered, and with none if it could not be reached.
export async function request(path, { body, method = body === undefined ? 'GET' : 'POST', code = token(), headers = {}, signal = AbortSignal.timeout(20000) } = {}) {
  if (code) headers.Authorization = `Bearer ${code}`;
  const isFile = body instanceof Blob;
  if (body !== undefined) headers['Content-Type'] = isFile ? 'application/octet-stream' : 'application/json';
  const response = await fetch(`api/v1${path}`, { method, headers, signal, body: isFile ? body : JSON.stringify(body) }).catch(() => {
    throw new Error('the table cannot be reached');
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: response.statusText }));
  throw Object.assign(new Error(problem.detail), { status: response.status, rule: problem.rule, suggests: problem.suggests });
}

export async function call(path, options) {
  const response = await request(path, options);
  return response.status === 204 ? null : response.json();
}

export const query = (values) => `?${new URLSearchParams(values)}`;
export const newID = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
export const passing = (error) => !error.status || error.status === 429 || error.status >= 500;

// send gives a command. Its id makes it safe to try again, which it does for about half a minute.
export async function send(table, command) {
  for (let tries = 1; ; tries++) {
    try {
      return await call(`/tables/${table}/commands`, { body: command });
    } catch (error) {
      if (!passing(error) || tries === 12) throw error;
      await pause(Math.min(400 * tries, 3000));
    }
  }
}

// The server speaks at least every 15 seconds.
const silence = 35000;

// follow reads a table's events until it is stopped, and resumes after any break.
export function follow(table, last, on) {
  let stopped = false;
  let line;
  const redial = () => line.abort();
  const wake = () => document.visibilityState === 'visible' && redial();
  addEventListener('offline', redial);
  document.addEventListener('visibilitychange', wake);

  async function listen() {
    const response = await request(`/tables/${table}/events?changes=true`, { headers: { 'Last-Event-ID': last }, signal: line.signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = '', chunk; !(chunk = await reader.read()).done;) {
      clearTimeout(line.timer);
      line.timer = setTimeout(redial, silence);
      const events = (text + chunk.value).split('\n\n');
      text = events.pop();
      for (const event of events) {
        const fields = Object.fromEntries(event.split('\n').map((f) => [f.slice(0, f.indexOf(':')), f.slice(f.indexOf(':') + 2)]));
        last = fields.id || last;
        line.heard = true;
        if (fields.event) on[fields.event](JSON.parse(fields.data));
      }
    }
  }

  (async () => {
    for (let wait = 0; !stopped; await pause(wait)) {
      line = Object.assign(new AbortController(), { timer: setTimeout(redial, silence) });
      const error = await listen().catch((e) => e);
      clearTimeout(line.timer);
      if (stopped) return;
      if (error && !passing(error)) return on.refused(error);
      // One quiet try comes first, so that a healthy line never shows as lost.
      if (!line.heard) on.lost();
      wait = line.heard ? 0 : Math.min(wait + 400, 4000);
    }
  })();
  return () => {
    stopped = true;
    removeEventListener('offline', redial);
    document.removeEventListener('visibilitychange', wake);
    redial();
  };
}

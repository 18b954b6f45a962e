// The browser tests, in internal/web, put this into each page before it loads. It is their eyes and their clock.
(() => {
  const browsersFetch = window.fetch.bind(window);
  let realFetch = browsersFetch;
  const controls = 'button, a, input, textarea, select, summary';
  let clock = 0;
  let requests = 0;

  const thumb = {
    /** Errors that the page has let out. */
    faults: [],
    /** The address of each request, and the body of each command. */
    fetched: [],
    commands: [],
    streams: [],
    buzzes: 0,
    /** How many requests for odds are on their way. */
    asksOdds: 0,
    /** A test can put a function here to stand between the page and the server. */
    network: realFetch,
    realFetch,

    /** The page's clock moves only by this, so that no test depends on how fast the machine is. */
    pass(milliseconds) {
      clock += milliseconds;
    },

    isBusy() {
      return requests > 0 || document.querySelector('[aria-busy=true], .unready') !== null;
    },

    /** Whether the page has drawn all that its seat has been told. A test that cuts the network must see to that. */
    async isSettled() {
      const board = document.querySelector('[data-seen]');
      if (thumb.network !== realFetch) {
        return true;
      }
      if (!board || thumb.isBusy()) {
        return !thumb.isBusy();
      }
      const headers = { Authorization: `Bearer ${sessionStorage.getItem('snarl.token')}` };
      const reply = await realFetch(`api/v1/tables/${location.hash.split('/')[1]}/log?limit=1`, { headers });
      const { entries } = await reply.json();
      return !thumb.isBusy() && board.dataset.seen === (entries?.[0]?.id ?? '0');
    },

    /** Scrolls a control into view, and gives its middle. One with just that label beats one whose text starts so. */
    find(label) {
      const top = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
      const usable = [...top.querySelectorAll(controls)].filter(
        (each) => each.checkVisibility({ visibilityProperty: true }) && !each.disabled,
      );
      const starting = usable.filter((each) => textOf(each).startsWith(label) && !each.matches('.note, .ticker'));
      const exact = starting.filter((each) => textOf(each.querySelector('b') ?? each) === label);
      const inLog = usable.filter((each) => each.matches('.note') && textOf(each).startsWith(label));
      const asked = starting.filter((each) => each.closest('.dock, .cues'));
      for (const control of [...asked, ...exact, ...starting, ...inLog]) {
        const middle = uncovered(control, 'nearest') ?? uncovered(control, 'center') ?? uncovered(control, 'start');
        if (middle) {
          thumb.aim = control;
          return middle;
        }
      }
      return '';
    },

    /** Whether the whole of a control can be seen without scrolling, and nothing lies over it. */
    isInReach(label) {
      thumb.find(label);
      const control = thumb.aim;
      thumb.aim = undefined;
      for (const part of document.querySelectorAll('.pane, .dock')) {
        part.scrollTo(0, 0);
      }
      const { x, width, top, bottom } = control.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => control.contains(document.elementFromPoint(x + width / 2, y)));
    },

    /** Names what is wider than the screen, or than the part that holds it. */
    overflowing() {
      const parts = [document.documentElement, ...document.querySelectorAll('.pane, .dock, dialog, .dialog-body')];
      return parts
        .filter((part) => part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.className || part.tagName);
    },

    /** Lists what axe finds serious. The old entries of the log are like the new, and slow to check. */
    async violations(rules) {
      const context = { exclude: ['.log article:nth-of-type(n+4)'] };
      const { violations } = await window.axe.run(context, { resultTypes: ['violations'], runOnly: rules });
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      return serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}\n`));
    },
  };

  function textOf(control) {
    const text = control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent;
    return text.replace(/\s+/g, ' ').trim();
  }

  function uncovered(control, block) {
    control.scrollIntoView({ block });
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...middle)) ? middle.join(' ') : undefined;
  }

  performance.now = () => clock;
  navigator.vibrate = () => thumb.buzzes++;
  const watchedFetch = async (request) => {
    if (!request.url?.includes('/api/')) {
      return browsersFetch(request);
    }
    requests++;
    let forOdds = 0;
    thumb.fetched.push(request.url);
    if (request.url.includes('/events')) {
      thumb.streams.push(request);
    }
    try {
      if (request.url.endsWith('/commands')) {
        thumb.commands.push(await request.clone().json());
      }
      if (request.method === 'POST' && request.url.endsWith('/offers')) {
        forOdds = (await request.clone().json()).odds ? 1 : 0;
        thumb.asksOdds += forOdds;
      }
      return await thumb.network(request);
    } finally {
      requests--;
      thumb.asksOdds -= forOdds;
    }
  };
  window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) {
      super(name);
      thumb.channel = this;
    }
  };
  // The pocket puts its engine in the network's place, and that is watched in the same way.
  const standIn = (engine) => {
    realFetch = engine;
    Object.assign(thumb, { network: engine, realFetch });
  };
  Object.defineProperty(window, 'fetch', { get: () => watchedFetch, set: standIn });
  for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(kind, (event) =>
      thumb.faults.push(`${kind}: ${event.message ?? event.reason ?? event.blockedURI}`),
    );
  }
  // A test is quicker than a thumb, so a click that misses what it aimed at is taken back.
  const takeBackStray = (event) => {
    if (event.detail > 0 && thumb.aim && !thumb.aim.contains(event.target)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  addEventListener('click', takeBackStray, { capture: true });
  // The page drops a tap before it gets this far.
  const countLanding = () => {
    thumb.landed = true;
    thumb.aim = undefined;
  };
  document.addEventListener('click', countLanding, { capture: true });
  window.thumb = thumb;
})();

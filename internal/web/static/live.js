// Keeps one table's view and log up to date, and gives its commands.
import { call, follow, newID, passing, query, send } from './api.js';
import { useEffect, useRef, useState } from './ui.js';

// A second tap this soon after the first is the same tap.
const bounce = 600;
const keptEntries = 500;

// applied returns what a view becomes by a change. A list that is empty is left out, as in a view from the server.
function applied(view, change) {
  const known = [...(view.fights ?? []).flatMap((f) => f.order), ...(view.others ?? []), ...(change.characters ?? [])];
  const glances = new Map(known.map(({ go, initiative, ...glance }) => [glance.id, glance]));
  const latest = (key) => change[key] ?? view[key] ?? [];
  const some = (list) => (list.length ? list : undefined);
  const fighter = ({ id, go, initiative }) => ({ ...glances.get(id), go, initiative });
  return {
    ...view,
    facts: latest('facts'),
    plays: some(latest('plays')),
    pending: some(latest('pending')),
    fights: some(latest('fights').map((fight) => ({ ...fight, order: fight.order.map(fighter) }))),
    others: some((change.others ?? view.others?.map((c) => c.id) ?? []).map((id) => glances.get(id))),
  };
}

export function useLive(id, leave) {
  const [view, setView] = useState();
  const [log, setLog] = useState({ entries: [] });
  // How often each character has been marked stale, by id, and how often all have.
  const [marks, setMarks] = useState({});
  const [lost, setLost] = useState(false);
  const [sending, setSending] = useState(0);
  const taps = useRef(new Map());
  const get = (path, values = {}) => call(`/tables/${id}${path}${query(values)}`);

  useEffect(() => {
    let stop;
    let retry;
    const mark = (ids) => setMarks((old) => ({ ...old, ...Object.fromEntries(ids.map((key) => [key, (old[key] ?? 0) + 1])) }));
    const on = {
      view: (v) => { setView(v); setLost(false); mark(['all']); },
      change: (c) => { setView((v) => applied(v, c)); mark(c.all_stale ? ['all'] : c.stale ?? []); },
      entry: (e) => {
        setLog(({ entries, next }) => entries.length < keptEntries
          ? { entries: [{ ...e, fresh: true }, ...entries], next }
          : { entries: [{ ...e, fresh: true }, ...entries.slice(0, keptEntries - 1)], next: entries[keptEntries - 2].id });
      },
      lost: () => setLost(true),
      refused: leave,
    };
    const start = () => get('/log', { limit: 30 }).then((page) => {
      setLog(page);
      stop ??= follow(id, page.entries[0]?.id ?? '0', on);
    }, (error) => {
      if (!passing(error)) return leave(error);
      setLost(true);
      retry = setTimeout(start, 2000);
    });
    start();
    return () => { stop?.(); stop = () => {}; clearTimeout(retry); };
  }, []);

  function give(command) {
    if (!taps.current.has(command.line)) {
      setSending((n) => n + 1);
      taps.current.set(command.line, send(id, { request_id: newID(), ...command }).finally(() => {
        setSending((n) => n - 1);
        setTimeout(() => taps.current.delete(command.line), bounce);
      }));
    }
    return taps.current.get(command.line);
  }

  const older = () => get('/log', { before: log.next }).then((page) => setLog((now) => (
    now.next === log.next ? { entries: [...now.entries, ...page.entries], next: page.next } : now)));
  const post = (path, body) => call(`/tables/${id}${path}`, { body });
  // edition grows whenever what was fetched of a character should be fetched again.
  const edition = (who) => (marks.all ?? 0) + (marks[who] ?? 0);
  return { id, view, log, edition, lost, sending, get, post, give, older };
}

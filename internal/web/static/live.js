// Keeps one table's view and log up to date, and gives its commands.
import { call, follow, newID, passing, query, send } from './api.js';
import { useEffect, useRef, useState } from './ui.js';

// A second tap this soon after the first is the same tap.
const bounce = 600;
const keptEntries = 500;

export function useLive(id, leave) {
  const [view, setView] = useState();
  const [log, setLog] = useState({ entries: [] });
  const [changes, setChanges] = useState(0);
  const [lost, setLost] = useState(false);
  const [sending, setSending] = useState(0);
  const taps = useRef(new Map());
  const get = (path, values = {}) => call(`/tables/${id}${path}${query(values)}`);

  useEffect(() => {
    let stop;
    let retry;
    const on = {
      view: (v) => { setView(v); setLost(false); setChanges((n) => n + 1); },
      entry: (e) => {
        setChanges((n) => n + 1);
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
  return { id, view, log, changes, lost, sending, get, post, give, older };
}

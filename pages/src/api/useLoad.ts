import { useLayoutEffect, useState } from 'preact/hooks';
import { noteLayout } from '../touch/guard';
import { asFailure, type Failure } from './failure';
import { retry } from './retry';

export interface Loaded<T> {
  /** The latest answer. It is kept while the next is on its way, so that nothing jumps. */
  data?: T;
  failure?: Failure;
  /** Whether the answer is for the present key. */
  isCurrent: boolean;
}

/**
 * Loads whenever the key changes, and tries again after a lost signal. A null request loads nothing.
 * A request that is costly can end itself by the signal. `watch` is handed each load, with all its tries.
 */
export function useLoad<T>(
  request: ((unwanted: AbortSignal) => Promise<T>) | null,
  key: unknown[],
  watch?: (load: Promise<unknown>) => void,
): Loaded<T> {
  const wanted = JSON.stringify(key);
  const [state, setState] = useState<{ data?: T; failure?: Failure; key?: string }>({});
  useLayoutEffect(() => {
    if (!request) {
      return;
    }
    const stopper = new AbortController();
    const unwanted = stopper.signal;
    const report = (failure: Failure): boolean => {
      if (!unwanted.aborted) {
        setState((old) => ({ ...old, failure }));
      }
      return !unwanted.aborted;
    };
    const show = (data: T): void => {
      if (!unwanted.aborted) {
        noteLayout();
        setState({ data, key: wanted });
      }
    };
    const load = retry(() => request(unwanted), report).then(show, (thrown) => report(asFailure(thrown)));
    watch?.(load);
    return () => stopper.abort();
  }, [wanted, request === null]);
  return { data: state.data, failure: state.failure, isCurrent: state.key === wanted };
}

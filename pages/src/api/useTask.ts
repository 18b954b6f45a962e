import { useState } from 'preact/hooks';
import { asFailure } from './failure';

/** Work that a tap starts, and that is no command of a table's. */
export interface Task {
  isBusy: boolean;
  /** Why the last try failed, as a plain sentence. */
  problem?: string;
  run(work: () => Promise<void>): Promise<void>;
}

export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, 'run'>>({ isBusy: false });
  const run = async (work: () => Promise<void>): Promise<void> => {
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (thrown) {
      setState({ isBusy: false, problem: asFailure(thrown).message });
    }
  };
  return { ...state, run };
}

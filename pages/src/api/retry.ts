import { asFailure, type Failure } from './failure';

const firstWait = 400;
const longestWait = 3000;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** How long to wait after so many failures in a row. */
export function waitAfter(failures: number): number {
  return Math.min(firstWait * failures, longestWait);
}

/** Repeats a request after each passing failure, for as long as `goOn` agrees. */
export async function retry<T>(
  request: () => Promise<T>,
  goOn: (failure: Failure, failures: number) => boolean,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await request();
    } catch (thrown) {
      const failure = asFailure(thrown);
      if (!failure.isPassing || !goOn(failure, failures)) {
        throw failure;
      }
    }
    await pause(waitAfter(failures));
  }
}

import createClient from 'openapi-fetch';
import { currentToken } from '../app/savedSeats';
import { asFailure, Failure } from './failure';
import type { paths } from './schema';
import type { Schemas } from './types';

/** A request that hangs is given up after this many milliseconds, so that it can be tried again. */
const patience = 20_000;

/** The API, typed by route. Pass each request to `send`. */
export const api = createClient<paths>({ baseUrl: '.', fetch: (request) => fetch(request) });

api.use({
  onRequest({ request }) {
    const token = currentToken();
    if (token && !request.headers.has('Authorization')) {
      request.headers.set('Authorization', `Bearer ${token}`);
    }
  },
});

interface Reply<T> {
  data?: T;
  error?: Schemas['Problem'];
  response: Response;
}

/** Waits for a request, and returns its body. It throws a Failure, and nothing else. */
export async function send<T>(request: Promise<Reply<T>>, wait: number = patience): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooSlow = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, wait);
  });
  try {
    const { data, error, response } = await Promise.race([request, tooSlow]);
    if (!response.ok) {
      // A proxy's own error page is no problem document.
      const problem = error?.detail ? error : { plain: 'The server is not answering as it should.' };
      throw new Failure({ ...problem, status: response.status });
    }
    return data as T;
  } catch (thrown) {
    throw asFailure(thrown);
  } finally {
    clearTimeout(timer);
  }
}

import './pocket.css';
import type { JSX } from 'preact';
import { App } from '../app/App';
import { Problem } from '../parts/Problem';
import { engine } from './engine';
import { Loading } from './Loading';
import { Restart } from './Restart';

/** The pages once the engine runs, and until then what is keeping it. */
export function Pocket(): JSX.Element {
  const state = engine.value;
  if (state.kind === 'running') {
    return <App />;
  }
  return (
    <main class="page pocket-door" aria-busy={state.kind === 'loading'}>
      <img src="icon.svg" alt="" />
      <h1>Snarl</h1>
      {state.kind === 'loading' && <Loading part={state.part} />}
      {state.kind === 'overtaken' && (
        <>
          <p role="alert">Snarl is now open in another tab. It plays in only one at a time, and nothing is lost.</p>
          <Restart label="Use it here" />
        </>
      )}
      {(state.kind === 'failed' || state.kind === 'stopped') && (
        <>
          <Problem
            text={state.kind === 'failed' ? state.cause : 'Snarl has stopped. Your tables are as you left them.'}
          />
          <Restart label="Try again" />
        </>
      )}
    </main>
  );
}

import './pocket.css';
import type { JSX } from 'preact';
import { App } from '../app/App';
import { Problem } from '../parts/Problem';
import { engine } from './engine';

/** The pages once the engine runs, and until then what is keeping it. */
export function Pocket(): JSX.Element {
  const state = engine.value;
  if (state.kind === 'running') {
    return <App />;
  }
  const restart = (label: string): JSX.Element => (
    <button type="button" class="primary big" onClick={() => location.reload()}>
      {label}
    </button>
  );
  return (
    <main class="page pocket-door" aria-busy={state.kind === 'loading'}>
      <img src="icon.svg" alt="" />
      <h1>Snarl</h1>
      {state.kind === 'loading' && (
        <>
          <progress value={state.part} aria-label="Loading Snarl" />
          <p class="hint">{state.part < 1 ? 'Loading. Only the first time needs a signal.' : 'Opening your tables…'}</p>
        </>
      )}
      {state.kind === 'overtaken' && (
        <>
          <p role="alert">Snarl is now open in another tab. It plays in only one at a time, and nothing is lost.</p>
          {restart('Use it here')}
        </>
      )}
      {state.kind === 'failed' && (
        <>
          <Problem text={state.cause} />
          {restart('Try again')}
        </>
      )}
    </main>
  );
}

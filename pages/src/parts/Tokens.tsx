import './Tokens.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Meter } from '../api/types';
import { Bar } from './Bar';
import { classes } from './words';

/** The pools that are drawn as tokens. Any other meter is a bar. */
const pools = ['rage', 'gnosis', 'willpower', 'primal', 'celestial', 'hara'];
const mostTokens = 20;

/** A meter, as tokens or a bar. */
export function Tokens({ meter }: { meter: Meter }): JSX.Element {
  const { key, name, current, max } = meter;
  // A token that is spent keeps its place, so that it can be seen to leave.
  const places = useRef(0);
  places.current = Math.min(mostTokens, Math.max(places.current, current, max));
  const tokens = Array.from({ length: places.current }, (_, index) => (
    <span key={index} class={classes('token', index < current && 'held', index >= max && 'spare')}>
      <i />
    </span>
  ));
  const isPool = pools.includes(key);
  return (
    <span
      class={classes('meter', isPool && key)}
      role="img"
      aria-label={max ? `${name} ${current} of ${max}` : `${name} ${current}`}
    >
      <span class="meter-name">{name}</span>{' '}
      <b>
        {current}
        {max > 0 && <small>/{max}</small>}
      </b>
      {isPool ? <span class="tokens">{tokens}</span> : max > 0 && <Bar part={current / max} />}
    </span>
  );
}

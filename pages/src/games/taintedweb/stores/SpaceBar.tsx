import type { JSX } from 'preact';
import { title } from '../../../parts/words';
import type { Store } from './holdings';
import { feet, hueOf } from './space';

interface Props {
  store: Store;
  /** The square feet that are about to be used up. */
  more?: number;
}

/** A store as a bar that its goods divide. */
export function SpaceBar({ store, more = 0 }: Props): JSX.Element {
  const { name, owner, used, size, goods } = store;
  const whole = Math.max(size, used + more, 1);
  const widthOf = (part: number): { width: string } => ({ width: `${(100 * part) / whole}%` });
  return (
    <div>
      <p class="caption">
        <b>{owner ? `${title(name)} of ${owner}` : title(name)}</b>{' '}
        <small class={used + more > size ? 'problem' : undefined}>
          {(used + more).toLocaleString('en-GB')} of {feet(size)}
        </small>
      </p>
      <span class="tw-space" aria-hidden="true">
        {goods.map((each, index) => (
          <i key={each.name} class={hueOf(index)} style={widthOf(each.size)} />
        ))}
        {more > 0 && <i class="tw-more" style={widthOf(more)} />}
      </span>
    </div>
  );
}

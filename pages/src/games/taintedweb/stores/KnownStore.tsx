import type { JSX } from 'preact';
import { title } from '../../../parts/words';
import type { Store } from './holdings';
import { SpaceBar } from './SpaceBar';
import { hueOf } from './space';

/** Another's store, which can only be looked at. */
export function KnownStore({ store }: { store: Store }): JSX.Element {
  return (
    <div class="section tw-store">
      <SpaceBar store={store} />
      <p class="wrap">
        {store.goods.map(({ name, size }, index) => (
          <span key={name} class={`tw-goods ${hueOf(index)}`}>
            {title(name)} <b>{size}</b>
          </span>
        ))}
      </p>
    </div>
  );
}

import type { JSX } from 'preact';
import type { Values } from '../../../api/types';
import { useTable } from '../../../live/table';
import { openVerb } from '../../../offers/act';
import { listOf, title } from '../../../parts/words';
import type { Store } from './holdings';
import { SpaceBar } from './SpaceBar';
import { hueOf } from './space';

/** One of a character's stores, with all that can be done to it. A tap on goods takes some out. */
export function OwnStore({ who, store, isCache }: { who: string; store: Store; isCache: boolean }): JSX.Element {
  const table = useTable();
  const here = { who, in: store.name };
  const button = (verb: string, label: string, given: Values): JSX.Element => (
    <button
      type="button"
      aria-label={`${label}: ${title(store.name)}`}
      data-verb={verb}
      onClick={() => openVerb(table, verb, given)}
    >
      {label}…
    </button>
  );
  return (
    <div class="section tw-store">
      <SpaceBar store={store} />
      <div class="wrap">
        {store.goods.map(({ name, size }, index) => (
          <button
            key={name}
            type="button"
            class={`chip tw-goods ${hueOf(index)}`}
            aria-label={`${title(name)} ${size}: take some out`}
            data-verb="discard"
            onClick={() => openVerb(table, 'discard', { ...here, item: name })}
          >
            {title(name)} <b>{size}</b>
          </button>
        ))}
      </div>
      <div class="tw-buttons">
        {button('store', 'Store', here)}
        {button('reveal', 'Reveal', here)}
        {isCache && button('cache', 'Resize', { who, cache: store.name })}
      </div>
      {store.shownTo.length > 0 && <small>Shown to {listOf(store.shownTo)}.</small>}
    </div>
  );
}

import './desk.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice } from '../api/types';
import { paramOf, useOffer } from '../live/useOffer';
import { matching } from '../offers/fields/control';
import type { VerbProps } from '../offers/useForm';
import { Dialog } from '../parts/Dialog';
import { Problem } from '../parts/Problem';
import { title } from '../parts/words';

/** The game's rules, narrowed as words are typed. */
export function RuleDialog({ verb }: VerbProps): JSX.Element {
  const [search, setSearch] = useState('');
  const { offer, failure } = useOffer({ verb });
  const rules: Choice[] = (paramOf(offer, 'words')?.choices ?? []).map((rule) => ({
    ...rule,
    label: title(rule.value.split('.').at(-1) ?? ''),
  }));
  const found = search.split(' ').reduce(matching, rules);
  return (
    <Dialog name="Look up a rule" isWide>
      <input
        type="search"
        aria-label="Words to find"
        placeholder="Words to find"
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Problem text={failure?.message} />
      <dl class="ruled">
        {found.map(({ value, label, help }) => (
          <div key={value}>
            <dt>
              <b>{label}</b>
            </dt>
            <dd>{help}</dd>
          </div>
        ))}
      </dl>
      {offer && found.length === 0 && <p class="empty">No rule holds those words.</p>}
    </Dialog>
  );
}

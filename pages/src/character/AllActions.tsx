import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Offer } from '../api/types';
import { useLoad } from '../api/useLoad';
import { useTable } from '../live/table';
import { isListed } from '../offers/listed';
import { VerbTile } from '../offers/VerbTile';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { Problem } from '../parts/Problem';
import { SearchBox } from '../parts/SearchBox';
import { Section } from '../parts/Section';
import { shortened } from '../parts/words';

/** Every verb about a character, by its label. The GM also gets those that are barred, to force them. */
export function AllActions({ id }: { id: string }): JSX.Element {
  const table = useTable();
  const name = table.find(id)?.name;
  const [search, setSearch] = useState('');
  const { data, failure } = useLoad(() => table.readOffers(id), [table.feed.editionOf(id)], table.feed.watch);
  const matches = (offer: Offer): boolean =>
    `${offer.label} ${offer.help}`.toLowerCase().includes(search.trim().toLowerCase());
  const offers = (data ?? [])
    .filter((offer) => isListed(offer) && offer.params?.[0]?.name === 'who')
    .filter(matches)
    .toSorted((a, b) => a.label.localeCompare(b.label));
  const section = (heading: string, list: Offer[]): JSX.Element | false =>
    list.length > 0 && (
      <Section name={heading}>
        <div class="tiles">
          {list.map((offer) => (
            <VerbTile key={offer.verb} offer={offer} given={{ who: name }} onTap={closeDialog} />
          ))}
        </div>
      </Section>
    );
  return (
    <Dialog name={`${shortened(name ?? '')}: all actions`} isWide>
      <SearchBox label="Find an action" value={search} onChange={setSearch} />
      <Problem text={failure?.message} />
      {section(
        'Now',
        offers.filter((offer) => !offer.barred),
      )}
      {section(
        'Not now, unless you force it',
        offers.filter((offer) => offer.barred),
      )}
      {data && offers.length === 0 && <p class="empty">No action is found.</p>}
      {data && !table.isGM && <p class="hint">Only what {name} can do now is listed.</p>}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { isListed } from '../offers/listed';
import { VerbTile } from '../offers/VerbTile';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';

/** The menu of all that is not on the screen itself. */
export function Desk(): JSX.Element {
  const table = useTable();
  const verbs = table.verbs.filter((offer) => isListed(offer) && !offer.params?.some((param) => param.name === 'who'));
  return (
    <Dialog name={table.isGM ? 'GM’s desk' : 'Menu'} isWide>
      <div class="tiles">
        {verbs.map((offer) => (
          <VerbTile key={offer.verb} offer={offer} onTap={closeDialog} />
        ))}
      </div>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../../../live/table';
import type { VerbProps } from '../../../offers/useForm';
import { Dialog } from '../../../parts/Dialog';
import { openDialog } from '../../../parts/dialogs';
import { packsOf } from './members';
import { PackDialog } from './PackDialog';
import { PackRow } from './PackRow';

/** The table's packs. With none yet, or with one named, it goes straight to the form. */
export function Packs(props: VerbProps): JSX.Element {
  const table = useTable();
  const packs = packsOf(table.cast);
  const [isForm] = useState('pack' in props.given || packs.length === 0);
  if (isForm) {
    return <PackDialog {...props} />;
  }
  const footer = (
    <button type="button" class="primary big" onClick={() => openDialog(<PackDialog {...props} />)}>
      {table.labelOf(props.verb)}…
    </button>
  );
  return (
    <Dialog name="Packs" footer={footer}>
      {packs.map((pack) => (
        <PackRow key={pack} pack={pack} />
      ))}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import type { Fighter } from '../../../api/types';
import { useTable } from '../../../live/table';
import { useOffer } from '../../../live/useOffer';
import { act } from '../../../offers/act';
import { classes } from '../../../parts/words';

export function HoldButton({ actor }: { actor: Fighter }): JSX.Element {
  const table = useTable();
  const hold = { verb: 'hold', values: { who: actor.name } };
  const { offer } = useOffer(hold);
  return (
    <button
      type="button"
      class={classes(offer?.barred && 'dim')}
      data-verb="hold"
      onClick={() => act(table, hold, offer)}
    >
      Hold
    </button>
  );
}

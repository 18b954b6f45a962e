import type { JSX } from 'preact';
import type { Sheet } from '../../../api/types';
import { numberOf } from '../../../chronicle/details';
import { useTable } from '../../../live/table';
import { detailsOf } from '../../../live/useCharacter';
import { openVerb } from '../../../offers/act';
import { duration } from '../../../parts/words';

/** How much of a character's own time is left, and the GM's way to set it. */
export function DowntimeLeft({ sheet }: { sheet: Sheet }): JSX.Element {
  const table = useTable();
  const downtime = detailsOf(sheet, 'downtime')[0];
  return (
    <div class="wrap">
      <p class="grow">
        <small>Downtime left:</small> <b>{downtime ? duration(numberOf(downtime, 'left')) : 'no limit'}</b>
      </p>
      {table.isGM && (
        <button type="button" data-verb="downtime" onClick={() => openVerb(table, 'downtime', { who: sheet.name })}>
          {table.labelOf('downtime')}…
        </button>
      )}
    </div>
  );
}

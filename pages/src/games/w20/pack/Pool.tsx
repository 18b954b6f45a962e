import type { JSX } from 'preact';
import type { Progress } from '../../../chronicle/details';
import { ProgressBar } from '../../../chronicle/ProgressBar';
import { useTable } from '../../../live/table';
import { useOffer } from '../../../live/useOffer';
import { act } from '../../../offers/act';
import { Tile } from '../../../parts/Tile';
import { title } from '../../../parts/words';

/** One of the totem's pools, which gives a point at a tap. */
export function Pool({ who, trait, left }: { who: string; trait: string; left: Progress }): JSX.Element {
  const table = useTable();
  const selection = { verb: 'draw', values: { who, of: trait } };
  const { offer } = useOffer(selection);
  return (
    <div class="section">
      <ProgressBar name={`The pack’s ${title(trait)}`} progress={left} />
      <Tile
        label={`Draw 1 ${title(trait)}`}
        help="In place of a point that was spent."
        terms={offer}
        verb="draw"
        onTap={() => act(table, selection, offer)}
      />
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, send } from '../api/client';
import type { Schemas } from '../api/types';
import { useLoad } from '../api/useLoad';
import { isPocket } from '../app/site';
import { useTable } from '../live/table';
import { Dialog } from '../parts/Dialog';
import { dialogs } from '../parts/dialogs';
import { Problem } from '../parts/Problem';
import { Tile } from '../parts/Tile';
import { listOf } from '../parts/words';
import { openSides } from './GMLinks';
import { Outcomes } from './Outcomes';

const usualFights = 2000;
const manyFights = 20_000;
/** A server limits a run to ten seconds. The pocket does not, and a phone may need minutes. */
const patience = isPocket ? 600_000 : undefined;

/** Plays a fight out many times from where it stands. The fighter is anyone in it, by name. */
export function Simulate({ fighter }: { fighter?: string }): JSX.Element {
  const table = useTable();
  const [fights, setFights] = useState(usualFights);
  const [mayBeAlone, setMayBeAlone] = useState(false);
  // While the sides are being changed over this dialog, a run for each change would be wasted.
  const [depth] = useState(dialogs.value.length);
  const isCovered = dialogs.value.length > depth;
  const body = { fighter, fights };
  // A run ends when its dialog closes, since in the pocket it would slow every tap.
  const run = (signal: AbortSignal): Promise<Schemas['SimReport']> =>
    send(api.POST('/api/v1/tables/{id}/simulations', { params: table.params, body, signal }), patience);
  const { data, failure, isCurrent } = useLoad(isCovered ? null : run, [body]);
  const sideless = data?.sideless ?? [];
  const needsSides = sideless.length > 0 && !mayBeAlone;
  const progress = isCurrent ? `${fights.toLocaleString('en-GB')} fights, by the tactics on each sheet.` : 'Fighting…';
  const footer = !needsSides && (
    <div class="wrap">
      <p class="hint grow progress" role="status">
        {!failure && progress}
      </p>
      <button type="button" disabled={fights === manyFights} onClick={() => setFights(manyFights)}>
        Run 20,000
      </button>
    </div>
  );
  return (
    <Dialog name="How might this fight go?" isWide footer={footer}>
      <Problem text={failure?.message} />
      {needsSides && (
        <>
          <p>
            {listOf(sideless)} {sideless.length > 1 ? 'have' : 'has'} no side, and would fight everyone, even friends.
          </p>
          <div class="tiles broad">
            <Tile class="primary" label="Choose sides…" help="Say who fights alongside whom." onTap={openSides} />
            <Tile label="Let them fight alone" help="Each is a side of one." onTap={() => setMayBeAlone(true)} />
          </div>
        </>
      )}
      {data && !needsSides && <Outcomes report={data} />}
    </Dialog>
  );
}

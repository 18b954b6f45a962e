import './approvals.css';
import type { JSX } from 'preact';
import type { Request } from '../api/types';
import { useLoad } from '../api/useLoad';
import { OtherGroups } from '../character/OtherGroups';
import { useTable } from '../live/table';
import { Problem } from '../parts/Problem';

/** These groups are left out, since the dialog round the sheet draws the same facts from the offer's review. */
const reviewGroups = ['spent', 'problems'];

/** The character that a draft would make, for reading. */
export function DraftSheet({ request }: { request: Request }): JSX.Element {
  const table = useTable();
  const selection = { verb: 'requests', values: { request: request.key } };
  const { data, failure } = useLoad(() => table.look(selection), [selection, table.feed.newest], table.feed.watch);
  const sheet = data?.sheet;
  if (!sheet) {
    return <Problem text={failure?.message} />;
  }
  const pools = (sheet.meters ?? []).map((meter) => `${meter.name} ${meter.current}`);
  return (
    <>
      <p>
        <b>{sheet.summary}</b>
        <br />
        {pools.join(' · ')}
      </p>
      <div class="draft-sheet">
        <OtherGroups sheet={sheet} except={reviewGroups} />
      </div>
    </>
  );
}

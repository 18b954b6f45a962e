import './chronicle.css';
import type { JSX } from 'preact';
import { useLoad } from '../api/useLoad';
import { useTable } from '../live/table';
import type { VerbProps } from '../offers/useForm';
import { Dialog } from '../parts/Dialog';
import { DoneButton } from '../parts/DoneButton';
import { Problem } from '../parts/Problem';
import { Section } from '../parts/Section';
import { byGroup, shortened } from '../parts/words';

/** All that a character has gained and spent, by session, the latest first. */
export function LedgerDialog({ verb, given }: VerbProps): JSX.Element {
  const table = useTable();
  const { data, failure } = useLoad(() => table.giveNext({ verb, values: given }), [given], table.feed.watch);
  const sessions = byGroup(data?.lists?.[0]?.items ?? [], (line) => `Session ${line.number ?? 0}`);
  return (
    <Dialog name={`${shortened(String(given.who))}: ledger`} footer={<DoneButton class="big" />}>
      <Problem text={failure?.message} />
      {data && sessions.length === 0 && <p class="empty">Nothing has been gained or spent yet.</p>}
      {sessions.map(([session, lines]) => (
        <Section key={session} name={session}>
          <ul class="prose-list">
            {lines.map((line, index) => (
              <li key={index}>{line.value}</li>
            ))}
          </ul>
        </Section>
      ))}
    </Dialog>
  );
}

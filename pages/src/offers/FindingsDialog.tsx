import type { JSX } from 'preact';
import type { Result } from '../api/types';
import { LogEntry } from '../log/LogEntry';
import { Notes } from '../log/Notes';
import { OddsReport } from '../odds/OddsReport';
import { Columns } from '../parts/Columns';
import { Dialog } from '../parts/Dialog';
import { ItemList } from '../parts/ItemList';

const mostColumns = 40;

/** What a command that only looks has found. */
export function FindingsDialog({ name, result }: { name: string; result: Result }): JSX.Element {
  const lists = [...(result.lists ?? []), ...(result.sheet?.groups ?? [])];
  const totals = result.roll_odds?.outcomes?.filter((outcome) => outcome.p > 0.001).slice(0, mostColumns);
  const hasFound = lists.length > 0 || result.notes?.length || result.odds || totals || result.moves || result.log;
  return (
    <Dialog name={name} isWide>
      <Notes notes={result.notes ?? []} />
      {lists.map((group) => (
        <ItemList key={group.title} group={group} />
      ))}
      {result.odds && <OddsReport report={result.odds} />}
      {result.roll_odds?.remark && <p class="hint">{result.roll_odds.remark}</p>}
      {totals && (
        <Columns name="Chance of each total" columns={totals.map(({ value, p }) => ({ label: String(value), p }))} />
      )}
      {result.moves?.map((move) => (
        <code key={move}>{move}</code>
      ))}
      {result.log?.map((entry) => (
        <LogEntry key={entry.id} entry={entry} />
      ))}
      {!hasFound && <p class="hint">There is nothing more than the screen already shows.</p>}
    </Dialog>
  );
}

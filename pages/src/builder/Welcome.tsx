import type { JSX } from 'preact';
import { RequestStage } from '../approvals/RequestStage';
import { useTable } from '../live/table';
import { openVerb } from '../offers/act';

/** What a player who has no character sees in place of a sheet. */
export function Welcome(): JSX.Element {
  const table = useTable();
  const draft = table.draftOf(table.seat.name);
  const labels = { drafting: 'Go on with it', waiting: 'See it or change it', 'sent-back': 'Change it' };
  return (
    <section class="panel" aria-label="Your character">
      <h2>{draft?.title ?? `Welcome, ${table.seat.name}`}</h2>
      {draft ? (
        <RequestStage request={draft} />
      ) : (
        <p>You have no character yet. Make one here, a step at a time. It is saved as you go.</p>
      )}
      <button type="button" class="primary big" data-verb="build" onClick={() => openVerb(table, 'build')}>
        {draft ? labels[draft.stage] : 'Make your character'}
      </button>
    </section>
  );
}

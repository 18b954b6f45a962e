import type { JSX } from 'preact';
import { Budgets } from '../builder/Budgets';
import { isInUse } from '../builder/review';
import { useTable } from '../live/table';
import { useOffer } from '../live/useOffer';
import { act, openVerb } from '../offers/act';
import { Dialog } from '../parts/Dialog';
import { closeDialog, closeDialogs, openDialog } from '../parts/dialogs';
import { Fold } from '../parts/Fold';
import { Problem } from '../parts/Problem';
import { DraftSheet } from './DraftSheet';
import { RequestStage } from './RequestStage';
import { SendBackDialog } from './SendBackDialog';
import { SettledDraft } from './SettledDraft';

/** A player's draft in full, for the GM to judge. */
export function DraftDialog({ player }: { player: string }): JSX.Element {
  const table = useTable();
  const request = table.draftOf(player);
  const review = useOffer({ verb: 'build', values: { player } }).offer?.review;
  if (!request) {
    return <SettledDraft name={`${player}’s character`} />;
  }
  const isWaiting = request.stage === 'waiting';
  const budgets = (review?.budgets ?? []).filter(isInUse);
  const problems = review?.problems ?? [];
  const close = table.requests.some((other) => other !== request && other.stage === 'waiting')
    ? closeDialog
    : closeDialogs;
  const selection = { verb: 'approve', values: { request: request.key } };
  const footer = (
    <>
      <div class="row request-verdicts">
        <button type="button" data-verb="build" onClick={() => openVerb(table, 'build', { player })}>
          Change it…
        </button>
        <button
          type="button"
          data-verb="send-back"
          disabled={!isWaiting}
          onClick={() => openDialog(<SendBackDialog request={request} onDone={close} />)}
        >
          Send back…
        </button>
      </div>
      <button
        type="button"
        class="primary big"
        data-verb="approve"
        disabled={!isWaiting}
        onClick={() => act(table, selection, undefined, close)}
      >
        {problems.length > 0 ? 'Approve it anyway' : 'Approve'}
      </button>
    </>
  );
  return (
    <Dialog name={request.title} isWide footer={footer}>
      {!isWaiting && <RequestStage request={request} />}
      {review && problems.length === 0 && <p>It breaks no rule of creation that Snarl checks.</p>}
      {problems.map(({ text }) => (
        <Problem key={text} text={text} />
      ))}
      <Budgets budgets={budgets.filter((budget) => budget.spent !== budget.of)} />
      <DraftSheet request={request} />
      {budgets.length > 0 && (
        <Fold name="How the points were spent" startsOpen>
          <Budgets budgets={budgets} />
        </Fold>
      )}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { DraftSheet } from '../approvals/DraftSheet';
import { RequestStage } from '../approvals/RequestStage';
import { useTable } from '../live/table';
import { act } from '../offers/act';
import { closeDialog } from '../parts/dialogs';
import { Fold } from '../parts/Fold';
import { Problem } from '../parts/Problem';
import { Tile } from '../parts/Tile';
import { Budgets } from './Budgets';
import { leftOf, looseProblems, type Step, sharedBudgets } from './review';
import type { Draft } from './useDraft';

/** The last step: all that is left or wrong, on a button that leads to its step. */
export function Summary({ draft, onTurn }: { draft: Draft; onTurn(step: string): void }): JSX.Element {
  const table = useTable();
  const { request, review, steps } = draft;
  const isUnspent = [...steps.flatMap((step) => step.budgets), ...sharedBudgets(review)].some(
    (budget) => leftOf(budget) > 0,
  );
  const isWhole = !isUnspent && !review?.problems?.length;
  const draw = ({ name, budgets, problems }: Step): JSX.Element => (
    <Tile key={name} label={name} onTap={() => onTurn(name)}>
      <Budgets budgets={budgets.filter((budget) => leftOf(budget) !== 0 || budget.freebies)} heading={name} />
      {problems.map(({ text }) => (
        <small key={text} class="problem">
          {text}
        </small>
      ))}
    </Tile>
  );
  const throwAway = (): Promise<void> =>
    act(table, { verb: 'withdraw', values: { request: request?.key } }, undefined, () => {
      draft.change({});
      closeDialog();
    });
  return (
    <>
      {request && request.stage !== 'drafting' && <RequestStage request={request} />}
      {request?.stage === 'waiting' && !table.isGM && <p class="hint">If you change it, you must send it again.</p>}
      <p>{isWhole ? 'Nothing is left to spend or to mend.' : 'Tap a step to spend what is left, or to mend it.'}</p>
      {looseProblems(steps, review).map(({ text }) => (
        <Problem key={text} text={text} />
      ))}
      <div class="tiles broad builder-summary">{steps.map(draw)}</div>
      {!isWhole && !table.isGM && <p class="hint">You can also send it as it is. The GM has the last word.</p>}
      {request && (
        <div>
          <Fold name="See the whole sheet">
            <DraftSheet request={request} />
          </Fold>
          <Fold name="Throw it away">
            <button type="button" class="danger" data-verb="withdraw" onClick={throwAway}>
              Yes, throw this draft away
            </button>
          </Fold>
        </div>
      )}
    </>
  );
}

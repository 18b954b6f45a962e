import './builder.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SettledDraft } from '../approvals/SettledDraft';
import { useTable } from '../live/table';
import type { VerbProps } from '../offers/useForm';
import { Dialog } from '../parts/Dialog';
import { Problem } from '../parts/Problem';
import { Budgets } from './Budgets';
import { FinishButton } from './FinishButton';
import { sharedBudgets } from './review';
import { StepFields } from './StepFields';
import { Summary } from './Summary';
import { useDraft } from './useDraft';

const summary = 'Summary';

/** Makes a character step by step. The offer says what the steps are, and which fields each has. */
export function Builder({ given }: VerbProps): JSX.Element {
  const table = useTable();
  const player = given.player as string | undefined;
  const draft = useDraft(player);
  const { steps, mistake } = draft;
  // The summary of a draft that has been begun shows where to go on.
  const [turnedTo, turnTo] = useState(draft.request ? summary : undefined);
  const names = [...steps.map((step) => step.name), summary];
  const at = Math.max(0, names.indexOf(turnedTo ?? ''));
  const step = steps[at];
  const head = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => head.current?.closest('.dialog-body')?.scrollTo(0, 0), [at]);

  const stepWith = (key: string | undefined): string | undefined =>
    steps.find((each) => each.fields.some((field) => field.name === key))?.name;
  const turn = async (to: string | undefined): Promise<void> => {
    const refusal = await draft.save();
    turnTo(refusal ? (stepWith(refusal.field) ?? turnedTo) : to);
  };

  const name = player ? `${player}’s character` : table.isGM ? 'Make a character' : 'Make your character';
  if (draft.isGone) {
    return <SettledDraft name={name} />;
  }
  const footer = steps.length > 0 && (
    <>
      <Problem text={mistake?.text} />
      <Budgets budgets={sharedBudgets(draft.review)} />
      <div class="row builder-turns">
        <button type="button" class="big" disabled={at === 0} onClick={() => turn(names[at - 1])}>
          Back
        </button>
        {step ? (
          <button key={step.name} type="button" class="primary big grow" onClick={() => turn(names[at + 1])}>
            Next
          </button>
        ) : (
          <FinishButton draft={draft} />
        )}
      </div>
    </>
  );
  return (
    <Dialog name={name} isWide footer={footer}>
      {steps.length === 0 ? (
        <p class="empty">{mistake?.text ?? 'One moment…'}</p>
      ) : (
        <>
          <div ref={head} class="row builder-head">
            <h2 class="grow" aria-live="polite">
              {names[at]} <small>{`${at + 1} of ${names.length}`}</small>
            </h2>
            {step && (
              <button type="button" class="quiet" onClick={() => turn(summary)}>
                {summary}
              </button>
            )}
          </div>
          {step ? <StepFields key={step.name} draft={draft} step={step} /> : <Summary draft={draft} onTurn={turn} />}
        </>
      )}
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useSheet } from '../../chronicle/useSheet';
import { useTable } from '../../live/table';
import { FormDialog } from '../../offers/FormDialog';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { isOnFloor } from '../../table/floor';
import { Bids } from './Bids';
import { categoryKeys } from './categories';
import { FixedTraits } from './FixedTraits';
import { Opponents } from './Opponents';
import { SettlementFields, settlingParams } from './SettlementFields';

const shown = ['who', 'target', 'static', 'simple', ...settlingParams, ...categoryKeys];

/** A challenge: against whom, and then the ability or the category, which calls it. */
export function ChallengeDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props, { withOdds: !isOnFloor(table) });
  const sheet = useSheet(form.values.who);
  const { target } = form.values;
  // An emptied box holds an empty text, so that the step stays while another number is typed.
  const isStatic = form.values.static !== undefined && form.values.static !== null;
  const isChosen = Boolean(target) || isStatic;
  // A bid gives the command at once, so on the floor it must wait for the result, or Snarl would throw.
  const awaitsResult = isOnFloor(table) && !form.values.result;
  const keepingStep: typeof form.change = (values) => form.change({ static: values.static ?? '' });
  return (
    // Until an opponent is chosen, the only mistake is that there is none.
    <FormDialog form={isChosen ? form : { ...form, mistake: undefined }} shown={shown} submit={null}>
      <UnsettledField form={form} name="who" />
      <SettlementFields form={form} />
      {sheet && !isChosen && <Opponents form={form} usualTraits={sheet.check?.difficulty} />}
      {isChosen && (
        <div class="row">
          <h2 class="grow">Against {isStatic ? 'a fixed number' : String(target)}</h2>
          <button type="button" onClick={() => form.change({ target: undefined, static: undefined })}>
            Change
          </button>
        </div>
      )}
      {isStatic && <FixedTraits form={{ ...form, change: keepingStep }} name="static" />}
      {isChosen && awaitsResult && <p>Tap Won or Lost, and then what was bid.</p>}
      {sheet && isChosen && !awaitsResult && <Bids form={form} sheet={sheet} />}
    </FormDialog>
  );
}

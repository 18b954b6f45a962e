import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Bids } from './Bids';
import { categoryKeys } from './categories';
import { FixedTraits } from './FixedTraits';
import { Opponents } from './Opponents';
import { Throwing, throwingFlags } from './Throwing';
import { useSheet } from './useSheet';

const shown = ['who', 'target', 'static', 'simple', ...throwingFlags, ...categoryKeys];

/** A challenge: against whom, and then the ability or the category, which calls it. */
export function ChallengeDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  const sheet = useSheet(form.values.who);
  const { target } = form.values;
  // An emptied box holds an empty text, so that the step stays while another number is typed.
  const isStatic = form.values.static !== undefined && form.values.static !== null;
  const isChosen = Boolean(target) || isStatic;
  const keepingStep: typeof form.change = (values) => form.change({ static: values.static ?? '' });
  return (
    // Until an opponent is chosen, the only mistake is that there is none.
    <FormDialog form={isChosen ? form : { ...form, mistake: undefined }} shown={shown} submit={null}>
      {!props.given.who && <FormField form={form} name="who" />}
      <Throwing form={form} />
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
      {sheet && isChosen && <Bids form={form} sheet={sheet} />}
    </FormDialog>
  );
}

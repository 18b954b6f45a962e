import type { JSX } from 'preact';
import { useRemembered } from '../../live/useRemembered';
import { FormDialog } from '../../offers/FormDialog';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { FixedTraits } from './FixedTraits';
import { SettlementFields, settlingParams } from './SettlementFields';

/** Crossing the Gauntlet, which starts as thick as it was the last time. */
export function StepSidewaysDialog(props: VerbProps): JSX.Element {
  const [gauntlet, setGauntlet] = useRemembered<unknown>('gauntlet');
  const form = useForm(props, {
    withOdds: true,
    usual: { gauntlet },
    onDone: (values) => setGauntlet(values.gauntlet),
  });
  return (
    <FormDialog
      form={form}
      shown={['who', 'gauntlet', ...settlingParams]}
      outlook={form.offer?.odds?.rows?.[0]?.summary}
    >
      <p class="hint">{form.offer?.help}</p>
      <UnsettledField form={form} name="who" />
      <FixedTraits form={form} name="gauntlet" />
      <SettlementFields form={form} />
    </FormDialog>
  );
}

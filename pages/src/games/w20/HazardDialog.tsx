import type { JSX } from 'preact';
import { FormChips } from '../../gm/FormChips';
import { FormDialog } from '../../offers/FormDialog';
import { NumberChips } from '../../offers/NumberChips';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { PickedFirst } from './PickedFirst';

const measures = ['feet', 'choice'];

/** A fall or a fire: which, and then only what that one asks for. */
export function HazardDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  return (
    <FormDialog form={form} shown={['who', 'hazard', ...measures]} submit={form.values.hazard ? 'Bring it on' : null}>
      <UnsettledField form={form} name="who" />
      <PickedFirst form={form} name="hazard" clears={measures}>
        {({ takes }) => (
          <>
            {takes?.includes('feet') && <NumberChips form={form} name="feet" usual={[10, 20, 30, 50, 100]} />}
            {takes?.includes('choice') && <FormChips form={form} name="choice" />}
          </>
        )}
      </PickedFirst>
    </FormDialog>
  );
}

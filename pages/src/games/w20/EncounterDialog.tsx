import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormFlags } from '../../offers/FormFlags';
import { NumberChips } from '../../offers/NumberChips';
import { useForm, type VerbProps } from '../../offers/useForm';
import { PickedFirst } from './PickedFirst';

/** Ready foes: which, how many, and add. */
export function EncounterDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { usual: { count: 1 } });
  const submit = form.values.foe ? `Add ${form.values.count ?? 1}` : null;
  return (
    <FormDialog form={form} shown={['foe', 'count', 'hidden']} submit={submit} isWide>
      <PickedFirst form={form} name="foe">
        {() => (
          <>
            <NumberChips form={form} name="count" usual={[1, 2, 3, 4, 5, 6]} />
            <FormFlags form={form} names={['hidden']} />
          </>
        )}
      </PickedFirst>
    </FormDialog>
  );
}

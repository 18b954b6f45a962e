import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import { FormDialog } from '../../../offers/FormDialog';
import { FormField } from '../../../offers/FormField';
import { needsApproval } from '../../../offers/figures';
import { UnsettledField } from '../../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { storesOf } from './holdings';
import { SizeField } from './SizeField';
import { SpaceBar } from './SpaceBar';
import { roomIn } from './space';

/** Putting goods in a store, whose bar shows the room that they will take. */
export function StoreDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const stores = storesOf(useSheet(form.values.who));
  const store = stores.find(({ name }) => name === form.values.in) ?? stores[0];
  const onlyAsks = needsApproval(form.offer);
  const outlook = onlyAsks ? 'New goods are stored once the GM approves.' : undefined;
  return (
    <FormDialog
      form={form}
      shown={['who', 'in', 'item', 'size']}
      submit={onlyAsks ? 'Ask the GM' : 'Store it'}
      outlook={outlook}
    >
      <UnsettledField form={form} name="who" />
      <UnsettledField form={form} name="in" />
      <div class="tw-preview">{store && <SpaceBar store={store} more={Number(form.values.size ?? 0)} />}</div>
      <FormField form={form} name="item" />
      <SizeField form={form} most={store ? roomIn(store) : 0} mostName="Fill it" />
    </FormDialog>
  );
}

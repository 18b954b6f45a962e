import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import { FormDialog } from '../../../offers/FormDialog';
import { UnsettledField } from '../../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { title } from '../../../parts/words';
import { goodsIn, storesOf } from './holdings';
import { SizeField } from './SizeField';
import { SpaceBar } from './SpaceBar';
import { feet } from './space';

/** Taking goods out, to use them up or throw them away. */
export function DiscardDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const { who, item, size, in: from } = form.values;
  const stores = storesOf(useSheet(who)).filter(({ name }) => !from || name === from);
  const held = goodsIn(stores).find(({ name }) => name === item)?.size ?? 0;
  return (
    <FormDialog
      form={form}
      name={props.given.item ? `Take out ${title(String(item)).toLowerCase()}` : undefined}
      shown={['who', 'in', 'item', 'size']}
      submit={size ? `Take out ${feet(Number(size))}` : 'Take out all of it'}
      outlook="What is taken out is used up or gone. To hand it to someone, trade it."
    >
      <UnsettledField form={form} name="who" />
      <div class="tw-preview section">
        {stores.map((store) => (
          <SpaceBar key={store.name} store={store} />
        ))}
      </div>
      <UnsettledField form={form} name="item" />
      <UnsettledField form={form} name="in" />
      <SizeField form={form} most={held} mostName="All" />
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import { FormDialog } from '../../../offers/FormDialog';
import { UnsettledField } from '../../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { title } from '../../../parts/words';
import { storesOf } from './holdings';
import { SizeField } from './SizeField';
import { SpaceBar } from './SpaceBar';
import { roomIn } from './space';

/** Setting space apart as a cache, or changing how much. The home's bar shows what that takes from it. */
export function CacheDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const { who, size } = form.values;
  const [home, ...caches] = storesOf(useSheet(who));
  const cache = caches.find(({ name }) => name === form.values.cache);
  const had = cache?.size ?? 0;
  const resize = size === 0 ? 'Give it up' : 'Resize it';
  return (
    <FormDialog
      form={form}
      name={props.given.cache ? `Resize ${title(String(props.given.cache))}` : undefined}
      shown={['who', 'cache', 'size']}
      submit={cache ? resize : 'Set it up'}
    >
      <UnsettledField form={form} name="who" />
      <div class="tw-preview">
        {home && <SpaceBar store={{ ...home, size: Math.max(0, home.size + had - Number(size ?? had)) }} />}
      </div>
      <UnsettledField form={form} name="cache" />
      <SizeField form={form} most={home ? roomIn(home) + had : 0} mostName="All the room" />
      {cache && <SpaceBar store={{ ...cache, size: Number(size ?? had) }} />}
    </FormDialog>
  );
}

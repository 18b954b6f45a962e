import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import { FormDialog } from '../../../offers/FormDialog';
import type { Span } from '../../../offers/SpanPicker';
import { SpanPicker } from '../../../offers/SpanPicker';
import { UnsettledField } from '../../../offers/UnsettledField';
import type { VerbProps } from '../../../offers/useForm';
import { useForm } from '../../../offers/useForm';
import { DowntimeLeft } from './DowntimeLeft';
import { Healing } from './Healing';

const spans: Span[] = [
  { label: 'A night', time: { hours: 8 } },
  { label: 'A day', time: { days: 1 } },
  { label: '3 days', time: { days: 3 } },
  { label: 'A week', time: { days: 7 } },
];

/** Resting: a usual length in one tap, or any other. */
export function RestDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const sheet = useSheet(form.values.who);
  return (
    <FormDialog form={form} shown={['who', 'time']} submit="Rest that long">
      <UnsettledField form={form} name="who" />
      <SpanPicker form={form} spans={spans} />
      {sheet && <Healing sheet={sheet} />}
      {sheet && <DowntimeLeft sheet={sheet} />}
    </FormDialog>
  );
}

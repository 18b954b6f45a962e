import type { JSX } from 'preact';
import { FormDialog } from '../offers/FormDialog';
import type { Span } from '../offers/SpanPicker';
import { SpanPicker } from '../offers/SpanPicker';
import { useForm, type VerbProps } from '../offers/useForm';
import { Facts } from '../table/Facts';

const spans: Span[] = [
  { label: '5 minutes', time: { minutes: 5 } },
  { label: 'Half an hour', time: { minutes: 30 } },
  { label: 'An hour', time: { hours: 1 } },
  { label: '8 hours', time: { hours: 8 } },
  { label: 'A day', time: { days: 1 } },
  { label: 'A week', time: { days: 7 } },
];

/** Letting time pass: a usual length in one tap, or any other. */
export function WaitDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  return (
    <FormDialog form={form} shown={['time']} submit="Let it pass">
      <Facts />
      <SpanPicker form={form} spans={spans} />
    </FormDialog>
  );
}

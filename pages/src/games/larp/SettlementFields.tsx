import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import type { Form } from '../../offers/useForm';
import { isOnFloor } from '../../table/floor';
import { ThrowFlags, throwingFlags } from './ThrowFlags';
import { WonOrLost } from './WonOrLost';

export const settlingParams = ['result', ...throwingFlags];

/** How a challenge is settled: by throws, or by the GM saying how it came out. Choosing one takes the other back. */
export function SettlementFields({ form }: { form: Form }): JSX.Element {
  const table = useTable();
  const thrown: Form = { ...form, change: (values) => form.change({ result: undefined, ...values }) };
  return (
    <>
      {!isOnFloor(table) && <ThrowFlags form={thrown} />}
      <WonOrLost form={form} />
    </>
  );
}

import type { JSX } from 'preact';
import type { Values } from '../../api/types';
import { useTable } from '../../live/table';
import type { Form } from '../../offers/useForm';
import { BoostRow } from './BoostRow';
import { boostOf, withBoost } from './boosts';

/** Primal to put into a form's first roll. It is given as an answer ahead. */
export function Boost({ form }: { form: Form }): JSX.Element | null {
  const who = useTable().find(form.values.who);
  if (!who) {
    return null;
  }
  const reservoirs = who.meters?.filter((meter) => meter.key === 'primal' || meter.key === 'hara') ?? [];
  const held = reservoirs.reduce((sum, meter) => sum + meter.current, 0);
  const answers = form.values.answers as Values | undefined;
  const change = (primal: number): void => form.change({ answers: withBoost(answers, who.name, primal) });
  return <BoostRow boost={boostOf(answers, who.name)} held={held} onChange={change} />;
}

import type { JSX } from 'preact';
import type { Values } from '../../api/types';
import { useTable } from '../../live/table';
import type { Form } from '../../offers/useForm';
import { Stepper } from '../../parts/Stepper';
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
  const boost = boostOf(answers, who.name);
  const change = (primal = 0): void => form.change({ answers: withBoost(answers, who.name, primal) });
  return (
    <div class="number-row">
      <p class="boost">
        <b>Boost the roll</b>
        {boost > 0 ? <span class="cost">Spends {boost} Primal</span> : <small>{held} Primal to spend</small>}
      </p>
      <Stepper name="boost" value={boost || undefined} usual={0} least={0} most={held} onChange={change} />
    </div>
  );
}

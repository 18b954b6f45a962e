import type { JSX } from 'preact';
import type { Schemas } from '../../api/types';
import type { Answering } from '../../questions/useAnswering';
import { BoostRow } from './BoostRow';

/** Primal to put into the roll that an answer leads to, such as a defence. */
export function BoostRider({ answering, rider }: { answering: Answering; rider: Schemas['Rider'] }): JSX.Element {
  const held = Number(rider.choices?.at(-1)?.value ?? 0);
  const change = (primal: number): void => answering.setRider(rider.key, primal > 0 && String(primal));
  return (
    <div data-question={rider.key}>
      <BoostRow boost={Number(answering.riders[rider.key] ?? 0)} held={held} onChange={change} />
    </div>
  );
}

import type { Fighter } from '../../../api/types';
import { type Form, useForm } from '../../../offers/useForm';
import { useWeapon } from './useWeapon';

export interface BlowProps {
  actor: Fighter;
  target: Fighter;
  /** Returns to the targets. */
  onClose(): void;
}

/** The form of an attack that is being recorded. The results and their dialogs all share its work. */
export function useBlow({ actor, target, onClose }: BlowProps): Form {
  const { picked } = useWeapon(actor);
  const given = { who: actor.name, target: target.name };
  return useForm({ verb: 'attack', given }, { usual: { with: picked }, onDone: onClose });
}

import type { JSX } from 'preact';
import type { Fight } from '../../../api/types';
import { useTable } from '../../../live/table';
import { act } from '../../../offers/act';
import { classes } from '../../../parts/words';
import { holdersIn } from './fighters';

/** Ends the go. When only held actions are left, it lets them go, so that no player is asked. */
export function PassButton({ fight, cannotAttack }: { fight: Fight; cannotAttack?: boolean }): JSX.Element {
  const table = useTable();
  const going = fight.order?.find((who) => who.go);
  const who = (going ?? fight.order?.[0])?.name;
  const answers = holdersIn(fight).map((holder) => ({ who: holder.name, react: 'no' }));
  const values = going || answers.length === 0 ? { who } : { who, answers };
  const ending = cannotAttack ? 'End go' : 'Pass';
  return (
    <button
      type="button"
      class={classes(cannotAttack && 'primary')}
      data-verb="next"
      onClick={() => act(table, { verb: 'next', values })}
    >
      {going ? ending : 'Move on'}
    </button>
  );
}

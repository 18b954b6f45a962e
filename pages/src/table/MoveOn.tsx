import type { JSX } from 'preact';
import type { Fight } from '../api/types';
import { useTable } from '../live/table';
import { act, openVerb } from '../offers/act';
import { goingIn } from './now';

/** The one button that takes a fight on. It is new for each go, so that a tap meant for the last one is dropped. */
export function MoveOn({ fight }: { fight: Fight | undefined }): JSX.Element | null {
  const table = useTable();
  if (!fight) {
    return table.isGM && table.present.length > 1 ? (
      <button type="button" data-verb="fight" onClick={() => openVerb(table, 'fight')}>
        Start a fight…
      </button>
    ) : null;
  }
  const going = goingIn(fight, table.isGM);
  if (!table.isGM && !(going && table.plays(going))) {
    return null;
  }
  const verb = !going && table.verb('begin') ? 'begin' : 'next';
  const who = (going ?? fight.order?.[0])?.name;
  return (
    <button
      key={`${fight.stage} ${going?.id}`}
      type="button"
      class={table.questions.length > 0 ? 'dim' : 'primary'}
      data-verb={verb}
      onClick={() => act(table, { verb, values: { who } })}
    >
      {table.labelOf(verb)}
    </button>
  );
}

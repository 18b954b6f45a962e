import './gm.css';
import type { JSX } from 'preact';
import type { Fight } from '../api/types';
import { Simulate } from '../desk/Simulate';
import { useTable } from '../live/table';
import { act, openVerb } from '../offers/act';
import { openDialog } from '../parts/dialogs';

/** The GM's buttons for one fight. Commands know a fight by anyone who is in it. */
export function FightTools({ fight }: { fight: Fight }): JSX.Element {
  const table = useTable();
  const who = fight.order?.[0]?.name ?? '';
  const button = (verb: string): JSX.Element => (
    <button
      type="button"
      title={table.verb(verb)?.help}
      data-verb={verb}
      onClick={() => act(table, { verb, values: { who } })}
    >
      {table.labelOf(verb)}
    </button>
  );
  return (
    <div class="tools tight">
      {button('round')}
      <button type="button" data-verb="join" onClick={() => openVerb(table, 'join', { who })}>
        Bring in…
      </button>
      <button type="button" onClick={() => openDialog(<Simulate fighter={who} />)}>
        Simulate…
      </button>
      {button('end')}
    </div>
  );
}

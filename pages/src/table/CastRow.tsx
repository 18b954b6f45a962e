import type { JSX } from 'preact';
import type { Fighter } from '../api/types';
import { useTable } from '../live/table';
import { Statuses } from '../parts/Statuses';
import { Tokens } from '../parts/Tokens';
import { Track } from '../parts/Track';
import { capital, classes } from '../parts/words';
import { hasStatus } from './statuses';
import { TurnBadge } from './TurnBadge';

/** One character at a glance. A tap opens the sheet. */
export function CastRow({ who, isChosen }: { who: Fighter; isChosen: boolean }): JSX.Element {
  const { focus } = useTable();
  const isHidden = hasStatus(who, 'hidden');
  return (
    <li>
      <button
        type="button"
        class={classes('glance', who.go && 'go', isHidden && 'hidden', who.down && 'down')}
        aria-current={isChosen}
        onClick={() => focus.showSheet(who.id)}
      >
        <span class="glance-head">
          <b class={classes(who.down && 'fallen')}>{who.name}</b>{' '}
          <small class="grow">{[capital(who.shape ?? ''), who.side].filter(Boolean).join(' · ')}</small>{' '}
          <TurnBadge who={who} />
          {who.initiative !== undefined && (
            <span class="initiative" title="Initiative">
              {' '}
              {who.initiative}
            </span>
          )}
        </span>
        <span class="glance-body">
          <Track boxes={who.track} />
          {who.meters?.map((meter) => (
            <Tokens key={meter.key} meter={meter} />
          ))}
          <Statuses who={who} />
        </span>
      </button>
    </li>
  );
}

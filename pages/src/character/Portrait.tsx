import './Portrait.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Fighter } from '../api/types';
import { CharacterTools } from '../gm/CharacterTools';
import { useTable } from '../live/table';
import { openVerb } from '../offers/act';
import { Statuses } from '../parts/Statuses';
import { Tokens } from '../parts/Tokens';
import { Track } from '../parts/Track';
import { capital, classes } from '../parts/words';

interface Props {
  who: Fighter;
  summary?: string;
  /** They are drawn in place of the health track and the meters. */
  children?: ComponentChildren;
}

/** The head of a sheet: the name, health and pools. It keeps a line free for statuses, so that little moves. */
export function Portrait({ who, summary, children }: Props): JSX.Element {
  const table = useTable();
  return (
    <div class={classes('panel portrait', who.go && 'go')}>
      <div class="row">
        <h2 class={classes('grow', who.down && 'fallen')}>{who.name}</h2>
        {table.plays(who) && (
          <button type="button" class="quiet" data-verb="set" onClick={() => openVerb(table, 'set', { who: who.name })}>
            Edit
          </button>
        )}
      </div>
      <p class="summary">
        <em class="shape">{capital(who.shape ?? '')}</em>
        {who.shape && summary && ' · '}
        {summary}
      </p>
      {children ?? (
        <>
          <Track boxes={who.track} isLarge />
          {who.meters?.map((meter) => (
            <Tokens key={meter.key} meter={meter} />
          ))}
        </>
      )}
      <Statuses who={who} />
      {table.isGM && <CharacterTools who={who} />}
    </div>
  );
}

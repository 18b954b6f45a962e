import '../character/Portrait.css';
import type { JSX } from 'preact';
import { OtherGroups } from '../character/OtherGroups';
import { Statuses } from '../parts/Statuses';
import { Tokens } from '../parts/Tokens';
import { Track } from '../parts/Track';
import { capital } from '../parts/words';
import type { KeptSheet } from './savedSeats';

const moment = new Intl.DateTimeFormat('en-GB', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  hour: 'numeric',
  minute: 'numeric',
});

/** A sheet from the device's own store. It is only for reading. */
export function LastSeen({ kept }: { kept: KeptSheet }): JSX.Element {
  const { sheet, table, at } = kept;
  return (
    <article class="stack">
      <p class="caution">
        This is {sheet.name}’s sheet at “{table}” <b>as you last saw it</b>, on {moment.format(at)}. It may be out of
        date.
      </p>
      <div class="panel portrait">
        <h2>{sheet.name}</h2>
        <p>{[capital(sheet.shape ?? ''), sheet.summary].filter(Boolean).join(' · ')}</p>
        <Track boxes={sheet.track} isLarge />
        {sheet.meters?.map((meter) => (
          <Tokens key={meter.key} meter={meter} />
        ))}
        <Statuses who={sheet} />
      </div>
      <OtherGroups sheet={sheet} except={[]} />
    </article>
  );
}

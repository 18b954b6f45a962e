import type { JSX } from 'preact';
import { numberOf } from '../../../chronicle/details';
import { TimedTile } from '../../../chronicle/TimedTile';
import { useTable } from '../../../live/table';
import { type Character, detailsOf } from '../../../live/useCharacter';
import { useOffer } from '../../../live/useOffer';
import { act } from '../../../offers/act';
import { duration } from '../../../parts/words';
import { projectOf } from '../sheet';

/** A break and a night's sleep, for one who is writing a virus or is still tired from it. */
export function Rest({ character, isWriting }: { character: Character; isWriting: boolean }): JSX.Element | null {
  const table = useTable();
  const rest = detailsOf(character.sheet, 'rest')[0];
  const isShown = isWriting || numberOf(rest, 'since-sleep') > 0;
  const values = { who: character.name };
  const offers = {
    rest: useOffer(isShown ? { verb: 'rest', values } : null).offer,
    sleep: useOffer(isShown ? { verb: 'sleep', values } : null).offer,
  };
  if (!isShown) {
    return null;
  }
  const { untilBreak, untilFatigue } = projectOf(character.sheet) ?? {};
  // With no work to take a break from, the same verb is a night's rest.
  const hasWorked = numberOf(rest, 'since-break') > 0;
  const tile = (verb: 'rest' | 'sleep', length: string, help: string): JSX.Element => (
    <TimedTile
      label={length === 'break' ? 'Take a break' : table.labelOf(verb)}
      time={duration(numberOf(rest, length))}
      help={help}
      terms={{ barred: offers[verb]?.barred }}
      verb={verb}
      onTap={() => act(table, { verb, values }, offers[verb])}
    />
  );
  const outlook = (left: number | undefined, now: string, later: string, since: string): string => {
    if (left === undefined) {
      const last = since === 'since-break' ? 'break' : 'sleep';
      return `Has worked for ${duration(numberOf(rest, since))} since the last ${last}.`;
    }
    return left === 0 ? now : `${later} after ${duration(left)} of work.`;
  };
  return (
    <div class="section">
      {tile('rest', hasWorked ? 'break' : 'night', outlook(untilBreak, 'One is due now.', 'One is due', 'since-break'))}
      {tile('sleep', 'night', outlook(untilFatigue, 'Fatigue makes the work harder.', 'Fatigue starts', 'since-sleep'))}
    </div>
  );
}

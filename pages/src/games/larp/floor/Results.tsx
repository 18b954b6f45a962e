import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Offer } from '../../../api/types';
import { paramOf } from '../../../live/useOffer';
import { chosenIn } from '../../../offers/choices';
import { withoutMistakeIn } from '../../../offers/mistakes';
import { openDialog } from '../../../parts/dialogs';
import { Problem } from '../../../parts/Problem';
import { Statuses } from '../../../parts/Statuses';
import { Tile } from '../../../parts/Tile';
import { Track } from '../../../parts/Track';
import { shortened } from '../../../parts/words';
import { RageHealTile } from '../RageHealTile';
import { HowDialog } from './HowDialog';
import { RarerDialog } from './RarerDialog';
import { Retests } from './Retests';
import { type BlowProps, useBlow } from './useBlow';

interface Props extends BlowProps {
  /** The attack's offer without a target. It names the results, so that they can be tapped before they are judged. */
  outline?: Offer;
}

/** How an attack came out. A tap on a result records it. */
export function Results({ outline, ...blow }: Props): JSX.Element {
  const { actor, target, onClose } = blow;
  const form = useBlow(blow);
  // What was ticked for an attack that is given up must not go with a later one.
  useEffect(() => form.clear, []);
  const judged = form.param('result')?.choices ?? [];
  const common = paramOf(outline, 'result')?.choices?.filter((choice) => !choice.group) ?? [];
  const labelOf = (name: string): string | undefined => chosenIn(form, name)?.label;
  const manner = [labelOf('called'), labelOf('range'), form.values.by && `${form.values.by} steps in`];
  // A ticked retest wants a result, which is no mistake while the result is still to be tapped.
  const mistake = withoutMistakeIn(form, 'result').mistake?.text;
  return (
    <>
      <div class="floor-body">
        <div class="floor-results" data-param="result">
          {common.map(({ value, label, help }) => {
            const barred = judged.find((choice) => choice.value === value)?.barred;
            return (
              <Tile
                key={value}
                class={barred ? undefined : `is-${value}`}
                label={label}
                help={help}
                terms={{ barred }}
                onTap={() => form.submit({ result: value }, { barred })}
              />
            );
          })}
        </div>
        <div>
          <h2>
            {shortened(actor.name)} attacks {shortened(target.name)}
          </h2>
          <div class="wrap">
            <Track boxes={target.track} /> <Statuses who={target} /> <b>{manner.filter(Boolean).join(' · ')}</b>
          </div>
        </div>
        <Problem text={mistake} />
        <Retests form={form} actor={actor} target={target} />
        {target.down && <RageHealTile who={target} />}
      </div>
      <div class="floor-tools">
        <button type="button" onClick={onClose}>
          Back
        </button>
        <button type="button" onClick={() => openDialog(<HowDialog {...blow} />)}>
          Weapon, shot…
        </button>
        <button type="button" onClick={() => openDialog(<RarerDialog {...blow} />)}>
          Rarer…
        </button>
      </div>
    </>
  );
}

import type { JSX } from 'preact';
import type { Fight, Fighter, Offer } from '../../../api/types';
import { paramOf } from '../../../live/useOffer';
import { Problem } from '../../../parts/Problem';
import { classes, sentence } from '../../../parts/words';
import { FighterButton } from './FighterButton';
import { othersBySide } from './fighters';

/** With more foes than this, they stand three to a row. */
const mostLarge = 6;

interface Props {
  fight: Fight;
  actor: Fighter;
  /** The attack's offer, once it has come. The buttons do not wait for it. */
  offer?: Offer;
  onPick(id: string): void;
}

/** Whom the actor can attack. Foes are the largest, and nearest to the thumb. A dim one's results say why. */
export function Targets({ fight, actor, offer, onPick }: Props): JSX.Element {
  const { foes, friends } = othersBySide(fight, actor);
  const choices = paramOf(offer, 'target')?.choices ?? [];
  const drawTarget = (who: Fighter): JSX.Element => (
    <FighterButton
      key={who.id}
      who={who}
      note={who.conditions?.join(', ') ?? ''}
      isDim={choices.some((choice) => choice.id === who.id && choice.barred)}
      onTap={() => onPick(who.id)}
    />
  );
  return (
    <div class="floor-body" data-param="target">
      {foes.length > 0 && (
        <div class="section">
          <h3>Tap who is attacked</h3>
          <div class={classes('floor-grid foes', foes.length <= mostLarge && 'large')}>{foes.map(drawTarget)}</div>
        </div>
      )}
      {friends.length > 0 && (
        <div class="section">
          <h3>Own side</h3>
          <div class="floor-grid">{friends.map(drawTarget)}</div>
        </div>
      )}
      <Problem text={offer?.barred && sentence(offer.barred.text)} />
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Fight, Fighter } from '../../../api/types';
import { useOffer } from '../../../live/useOffer';
import { openDialog } from '../../../parts/dialogs';
import { shortened } from '../../../parts/words';
import { FloorHeader } from './FloorHeader';
import { HoldButton } from './HoldButton';
import { OtherActions } from './OtherActions';
import { PassButton } from './PassButton';
import { Results } from './Results';
import { Targets } from './Targets';
import { UndoButton } from './UndoButton';
import { useWeapon, weaponText } from './useWeapon';

interface Props {
  fight: Fight;
  actor: Fighter;
  /** It is given for one who cuts in, and returns to the go that they cut into. */
  onBack?(): void;
  /** What is shown under the news, until a target is picked. */
  children: ComponentChildren;
}

/** One character's action. An attack is a tap on its target, and a tap on its result. */
export function Go({ fight, actor, onBack, children }: Props): JSX.Element {
  const [targetID, setTarget] = useState<string>();
  const target = fight.order?.find((who) => who.id === targetID);
  const weapon = useWeapon(actor);
  const { offer, isCurrent } = useOffer({ verb: 'attack', values: { who: actor.name, with: weapon.picked } });
  const name = shortened(actor.name);
  const title = onBack ? `${name} cuts in` : `${name}’s go`;
  return (
    <>
      <FloorHeader fight={fight} title={title} actor={actor} weapon={weaponText(weapon, offer)} />
      {target ? (
        <Results actor={actor} target={target} outline={offer} onClose={() => setTarget(undefined)} />
      ) : (
        <>
          {children}
          <Targets fight={fight} actor={actor} offer={isCurrent ? offer : undefined} onPick={setTarget} />
          <div class="floor-tools">
            <UndoButton />
            <button type="button" onClick={() => openDialog(<OtherActions actor={actor} />)}>
              Other…
            </button>
            {actor.go && <HoldButton actor={actor} />}
            {onBack ? (
              <button type="button" onClick={onBack}>
                Back
              </button>
            ) : (
              <PassButton fight={fight} cannotAttack={isCurrent && offer?.barred !== undefined} />
            )}
          </div>
        </>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Fight } from '../../../api/types';
import { Chip } from '../../../parts/Chip';
import { shortened } from '../../../parts/words';
import { FloorHeader } from './FloorHeader';
import { holdersIn } from './fighters';
import { Go } from './Go';
import { PassButton } from './PassButton';
import { UndoButton } from './UndoButton';

/** Settles who acts: the one whose go it is, or one who holds an action and cuts in. */
export function Goes({ fight }: { fight: Fight }): JSX.Element {
  const [cutterID, setCutter] = useState<string>();
  const going = fight.order?.find((who) => who.go);
  const holders = holdersIn(fight);
  const due = going ?? holders[0];
  const actor = holders.find((who) => who.id === cutterID) ?? due;
  if (!actor) {
    return (
      <>
        <FloorHeader fight={fight} title="Nobody can act" />
        <div class="floor-tools">
          <UndoButton />
          <PassButton fight={fight} />
        </div>
      </>
    );
  }
  const others = holders.filter((who) => who !== due);
  return (
    <Go key={actor.id} fight={fight} actor={actor} onBack={actor === due ? undefined : () => setCutter(undefined)}>
      {others.length > 0 && (
        <div class="wrap">
          {others.map((who) => (
            <Chip key={who.id} isOn={who === actor} onTap={() => setCutter(who === actor ? undefined : who.id)}>
              {shortened(who.name)} cuts in
            </Chip>
          ))}
        </div>
      )}
    </Go>
  );
}

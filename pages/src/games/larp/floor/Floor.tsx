import './Floor.css';
import type { JSX } from 'preact';
import type { Fight } from '../../../api/types';
import { Goes } from './Goes';
import { RollCall } from './RollCall';

/** The storyteller's screen for a fight that the players settle by hand. Nothing picked on it outlasts a go. */
export function Floor({ fight }: { fight: Fight }): JSX.Element {
  const going = fight.order?.find((who) => who.go);
  return (
    <section class="pane floor" aria-label="The floor">
      {fight.callable ? <RollCall fight={fight} /> : <Goes key={`${fight.stage} ${going?.id}`} fight={fight} />}
    </section>
  );
}

import type { JSX } from 'preact';
import type { Character } from '../../live/useCharacter';
import { Screen as WerewolfScreen } from '../w20/Screen';
import { Chronicle } from './Chronicle';
import { Particulars } from './Particulars';

const drawn = [
  ...['project', 'viruses', 'locked-out', 'downtime'],
  ...['living', 'stores', 'knows-of', 'debts'],
  ...['merits', 'equipment', 'languages', 'pregnant'],
];
const drawnMeters = ['project', 'stores'];

/** The Werewolf screen, with the chronicle's loop first. In a fight there is no time for that, so it comes last. */
export function Screen({ character }: { character: Character }): JSX.Element {
  const { glance, fight } = character;
  const meters = glance.meters?.filter((meter) => !drawnMeters.includes(meter.key));
  const chronicle = <Chronicle character={character} />;
  return (
    <>
      <WerewolfScreen
        character={{ ...character, glance: { ...glance, meters } }}
        drawn={drawn}
        first={!fight && chronicle}
      />
      <Particulars character={character} />
      {fight && chronicle}
    </>
  );
}

import type { JSX } from 'preact';
import type { Character } from '../../live/useCharacter';
import { Screen as WerewolfScreen } from '../w20/Screen';
import { Chronicle } from './Chronicle';
import { PersonalDetails } from './PersonalDetails';
import { projectOf } from './sheet';

const drawn = [
  ...['project', 'viruses', 'locked-out', 'downtime'],
  ...['living', 'stores', 'knows-of', 'debts'],
  ...['merits', 'equipment', 'languages', 'pregnant'],
];
const drawnMeters = ['project', 'stores'];

/**
 * The Werewolf screen, with the chronicle's loop under the portrait. Work that is under way comes before even that,
 * so that a phone shows its buttons. In a fight there is no time for any of it, so it comes last.
 */
export function Screen({ character }: { character: Character }): JSX.Element {
  const { glance, fight } = character;
  const meters = glance.meters?.filter((meter) => !drawnMeters.includes(meter.key));
  const chronicle = <Chronicle character={character} />;
  const isAtWork = !fight && projectOf(character.sheet)?.isRunning === true;
  return (
    <>
      {isAtWork && chronicle}
      <WerewolfScreen
        character={{ ...character, glance: { ...glance, meters } }}
        drawn={drawn}
        first={!fight && !isAtWork && chronicle}
      />
      <PersonalDetails character={character} />
      {fight && chronicle}
    </>
  );
}

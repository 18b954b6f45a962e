import './Powers.css';
import type { JSX } from 'preact';
import { useTable } from '../live/table';
import type { Character } from '../live/useCharacter';
import { paramOf, useOffer } from '../live/useOffer';
import { openVerb } from '../offers/act';
import { Section } from '../parts/Section';
import { Tile } from '../parts/Tile';
import { byGroup } from '../parts/words';

interface Props {
  character: Character;
  /** It is called before a power's dialog opens, so that a menu can close. */
  onTap?(): void;
}

/** A character's Gifts and other powers, each with its cost and the start of what it does. */
export function Powers({ character, onTap }: Props): JSX.Element {
  const table = useTable();
  const who = character.name;
  const { offer } = useOffer({ verb: 'use', values: { who } });
  const groups = byGroup(paramOf(offer, 'power')?.choices ?? [], (choice) => choice.group ?? 'Powers');
  const open = (power: string): void => {
    onTap?.();
    openVerb(table, 'use', { who, power });
  };
  return (
    <>
      {groups.map(([group, powers]) => (
        <Section key={group} name={group}>
          <div class="tiles powers">
            {powers.map((power) => (
              <Tile
                key={power.value}
                label={`${power.label}…`}
                help={power.help}
                terms={power}
                verb="use"
                onTap={() => open(power.value)}
              />
            ))}
          </div>
        </Section>
      ))}
    </>
  );
}

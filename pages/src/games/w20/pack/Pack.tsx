import type { JSX } from 'preact';
import { KeptAction } from '../../../character/KeptAction';
import { useTable } from '../../../live/table';
import type { Character } from '../../../live/useCharacter';
import { listOf, title } from '../../../parts/words';
import { PackTools } from './PackTools';
import { Pool } from './Pool';
import { totemOf, totemTraits } from './totem';

/** What a member has of the pack and its totem. */
export function Pack({ character }: { character: Character }): JSX.Element {
  const table = useTable();
  const pack = character.glance.pack ?? '';
  const totem = totemOf(character.sheet);
  const rated = totemTraits.filter((trait) => totem?.ratings[trait]);
  const boon = totem?.holdsBoon ? 'give-up-boon' : 'claim-boon';
  const verbs = [totem?.mustChoose && 'choose-boon', totem?.hasPackBoon && boon];
  return (
    <>
      <p>
        <b>{pack}</b> follows {totem?.name ?? 'no totem'}.
      </p>
      {totem?.isSuspended && <p class="problem">The ban is broken. The totem gives nothing until the pack atones.</p>}
      {totem && <p class="hint">{totem.text}</p>}
      {rated.length > 0 && (
        <p>The spirit has {listOf(rated.map((trait) => `${title(trait)} ${totem?.ratings[trait]}`))}.</p>
      )}
      {totem?.choice && <p>Chosen boon: {title(totem.choice)}.</p>}
      {totem?.pools.map((pool) => (
        <Pool key={pool.trait} who={character.name} {...pool} />
      ))}
      {verbs
        .flatMap((verb) => table.verb(verb || '') ?? [])
        .map((outline) => (
          <KeptAction key={outline.verb} character={character} outline={outline} isMain={false} isBrief={false} />
        ))}
      {table.isGM && <PackTools pack={pack} totem={totem} />}
    </>
  );
}

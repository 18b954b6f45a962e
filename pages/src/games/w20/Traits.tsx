import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Group, Item, Sheet } from '../../api/types';
import { type Character, detailsOf, itemOf } from '../../live/useCharacter';
import { Dots } from '../../parts/Dots';
import { Section } from '../../parts/Section';
import { toggled } from '../../parts/words';
import { DiceTray } from './DiceTray';

function isOfTraits(group: Group): boolean {
  return group.items?.some((item) => item.pick) === true;
}

/** The attributes as they are in the present form, and then every ability, even those with no dots. */
export function traitGroupsOf(sheet: Sheet): Group[] {
  const whole = (sheet.details ?? []).filter((group) => isOfTraits(group) && group.key !== 'attributes');
  const isWhole = (group: Group): boolean => whole.some((other) => other.key === group.key);
  return [...(sheet.groups ?? []).filter((group) => isOfTraits(group) && !isWhole(group)), ...whole];
}

/** A sheet's dots. Tapping one or two traits picks up their dice. */
export function Traits({ character }: { character: Character }): JSX.Element {
  const { sheet } = character;
  const [picks, setPicks] = useState<string[]>([]);
  const [hasRoom, setHasRoom] = useState(false);
  const usual = sheet.check?.picks ?? 1;
  // A third trait is rare, so it takes the oldest one's place unless room has been made for it.
  const most = hasRoom ? usual + 1 : usual;
  const putDown = (): void => {
    setPicks([]);
    setHasRoom(false);
  };
  const attributes = detailsOf(sheet, 'attributes')[0];
  const pools = (sheet.meters ?? [])
    .filter((meter) => meter.pick)
    .map(({ name, pick, max }) => ({ name, pick, number: max }));
  const groups: Group[] = [...traitGroupsOf(sheet), { title: 'Pools', items: pools }];
  const all = groups.flatMap((group) => group.items ?? []);

  const row = ({ name, pick = '', key = '', number = 0 }: Item): JSX.Element => {
    const own = itemOf(attributes, key);
    const tap = (): void => setPicks(toggled(picks, pick).slice(-most));
    return (
      <button key={name} type="button" class="trait" aria-pressed={picks.includes(pick)} onClick={tap}>
        <span>{name}</span> <Dots rating={own ? (own.number ?? 0) : number} now={number} />
      </button>
    );
  };
  return (
    <div class="stack">
      <div class="traits">
        {groups.map((group) => (
          <Section key={group.title} name={group.title}>
            <div class="trait-list">{group.items?.map(row)}</div>
          </Section>
        ))}
      </div>
      {picks.length > 0 && (
        <DiceTray
          character={character}
          picks={picks.flatMap((pick) => all.find((item) => item.pick === pick) ?? [])}
          wantsMore={hasRoom && picks.length === usual}
          onMore={!hasRoom && picks.length === usual ? () => setHasRoom(true) : undefined}
          onDone={putDown}
        />
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import type { Choice } from '../../api/types';
import { Chip } from '../../parts/Chip';
import { costsText } from '../../parts/costs';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { byGroup, classes } from '../../parts/words';
import { afterTap, type ControlProps, wordsOf } from './control';

/** Help that is longer than this needs a tile as wide as a phone. */
const shortHelp = 70;

/** Choices that explain themselves are tiles, and bare words are chips. */
export function ChoiceControl({ param, value, onChange }: ControlProps<string | string[]>): JSX.Element {
  const all = param.choices ?? [];
  const longestHelp = Math.max(0, ...all.map((choice) => choice.help?.length ?? 0));
  const draw = (choice: Choice): JSX.Element => {
    const isOn = wordsOf(value).includes(choice.value);
    const tap = (): void => onChange(afterTap(param, value, choice.value));
    if (longestHelp > 0) {
      // Odds come later than the choices, and the form's foot shows those of the one that is chosen.
      const terms = { cost: choice.cost, barred: choice.barred };
      return <Tile key={choice.value} label={choice.label} help={choice.help} terms={terms} isOn={isOn} onTap={tap} />;
    }
    return (
      <Chip key={choice.value} isOn={isOn} isDim={choice.barred !== undefined} onTap={tap}>
        {choice.label} <span class="cost">{costsText(choice.cost)}</span>
      </Chip>
    );
  };
  return (
    <>
      {byGroup(all, (choice) => choice.group).map(([group, choices]) => (
        <Section key={group} name={group}>
          <div class={classes(longestHelp > 0 ? 'tiles' : 'wrap', longestHelp > shortHelp && 'broad')}>
            {choices.map(draw)}
          </div>
        </Section>
      ))}
      {all.length === 0 && <small>There is nothing to choose.</small>}
    </>
  );
}

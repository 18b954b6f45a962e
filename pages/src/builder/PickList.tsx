import '../offers/fields/List.css';
import type { JSX } from 'preact';
import type { Choice } from '../api/types';
import type { ControlProps } from '../offers/fields/control';
import { isSameWord } from '../offers/fields/keys';
import { WordAdder } from '../offers/fields/WordAdder';
import { Fold } from '../parts/Fold';
import { Section } from '../parts/Section';
import { Tile } from '../parts/Tile';
import { byGroup, title } from '../parts/words';

/** A list whose choices are all in sight with what they do. What is on it but not among them comes last. */
export function PickList({ param, value = [], onChange }: ControlProps<string[]>): JSX.Element {
  const offered = param.choices ?? [];
  const others: Choice[] = value
    .filter((word) => !offered.some((choice) => isSameWord(choice.value, word)))
    .map((word) => ({ value: word, label: title(word), group: 'Others' }));
  const groups = byGroup([...offered, ...others], (choice) => choice.group);
  const draw = (choice: Choice): JSX.Element => {
    const without = value.filter((word) => !isSameWord(word, choice.value));
    const isOn = without.length < value.length;
    const flip = (): void => onChange(isOn ? without : [...value, choice.value]);
    return <Tile key={choice.value} label={choice.label} help={choice.help} class="ticked" isOn={isOn} onTap={flip} />;
  };
  return (
    <>
      {groups.map(([group, choices]) => (
        <Section key={group} name={group === param.label ? undefined : group}>
          <div class="tiles broad">{choices.map(draw)}</div>
        </Section>
      ))}
      {param.kind === 'text' && (
        <Fold name="Add one that is not listed">
          <WordAdder name={param.label} onAdd={(word) => onChange([...value, word])} />
        </Fold>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import type { Choice, Param, Sheet } from '../../api/types';
import { detailsOf } from '../../live/useCharacter';
import { ChoiceControl } from '../../offers/fields/ChoiceControl';
import { type ControlProps, wordsOf } from '../../offers/fields/control';
import { Field } from '../../offers/fields/Field';
import { Fold } from '../../parts/Fold';
import { title } from '../../parts/words';

const plainMerits = ['natural-linguist', 'ritual-master'];
const abilityGroups = ['talents', 'skills', 'knowledges'];

function choiceOf(value: string): Choice {
  return { value, label: value.split(':').map(title).join(': ') };
}

function aptitudesOf(sheet: Sheet): Choice[] {
  const abilities = abilityGroups.flatMap((key) => detailsOf(sheet, key)[0]?.items ?? []);
  return abilities.map(({ key, name }) => ({ value: `ability-aptitude:${key}`, label: name }));
}

/** A sheet's merits, with the chronicle's own to be tapped and not spelled. */
export function MeritsField({ sheet, ...props }: ControlProps<string[]> & { sheet: Sheet }): JSX.Element {
  const { param, value, onChange } = props;
  const choices = [...new Set([...plainMerits, ...wordsOf(value)])].map(choiceOf);
  const aptitudes: Param = { ...param, choices: aptitudesOf(sheet) };
  const change = (merits: unknown): void => onChange(merits as string[]);
  return (
    <div>
      <Field {...props} param={{ ...param, choices, help: undefined }} onChange={change} />
      <Fold name="Ability Aptitude">
        <ChoiceControl param={aptitudes} value={value} onChange={change} />
      </Fold>
    </div>
  );
}

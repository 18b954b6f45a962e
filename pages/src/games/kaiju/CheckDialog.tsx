import type { JSX } from 'preact';
import type { Fighter, Param } from '../../api/types';
import { RealDice } from '../../character/RealDice';
import { useCharacter } from '../../live/useCharacter';
import { FormDialog } from '../../offers/FormDialog';
import { CharacterControl } from '../../offers/fields/CharacterControl';
import { ChoiceControl } from '../../offers/fields/ChoiceControl';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Fold } from '../../parts/Fold';
import { Section } from '../../parts/Section';
import { Stepper } from '../../parts/Stepper';
import { Boost } from './Boost';

/** The ratings as bare chips, of which one can be chosen. */
function asChips(param: Param): Param {
  const choices = param.choices?.map(({ value, label, group }) => ({ value, label, group }));
  return { ...param, many: false, choices };
}

/** A check of one rating, against a difficulty or against someone else. */
export function CheckDialog({ who, ...props }: VerbProps & { who: Fighter }): JSX.Element {
  const check = useCharacter(who)?.sheet.check;
  const opened = useForm(props, { withOdds: true, usual: { difficulty: check?.difficulty } });
  // The form is not whole until the sheet has given the usual difficulty.
  const form = check ? opened : { ...opened, offer: undefined, mistake: undefined };
  const { trait, vs, against, difficulty } = form.values;
  const [traits, opponents, theirs] = ['trait', 'vs', 'against'].map(form.param);
  const labelOf = (rating: unknown): string | undefined =>
    traits?.choices?.find((each) => each.value === rating)?.label;
  const oppose = (opponent: unknown): void =>
    form.change(
      opponent
        ? { vs: opponent, difficulty: undefined }
        : { vs: undefined, against: undefined, difficulty: check?.difficulty },
    );
  return (
    <FormDialog
      form={form}
      name={`${who.name}: ${labelOf(props.given.trait) ?? 'Roll'}`}
      shown={['trait', 'vs', 'against', 'difficulty']}
    >
      {traits && !props.given.trait && (
        <ChoiceControl param={asChips(traits)} value={trait as string} onChange={(trait) => form.change({ trait })} />
      )}
      <Boost form={form} />
      <div class="number-row">
        <b>Difficulty</b>
        <Stepper
          name="difficulty"
          value={(difficulty ?? undefined) as number | undefined}
          least={check?.easiest}
          most={check?.hardest}
          onChange={(difficulty) => form.change({ difficulty, vs: undefined, against: undefined })}
        />
      </div>
      {opponents && (
        <Section name="Or against someone">
          <CharacterControl
            param={{ ...opponents, choices: opponents.choices?.filter((choice) => choice.id !== who.id) }}
            value={(vs ?? undefined) as string | undefined}
            onChange={oppose}
          />
        </Section>
      )}
      {theirs && Boolean(vs) && (
        <Fold name={`${vs} rolls ${labelOf(against ?? trait) ?? 'the same'}`} startsOpen>
          <ChoiceControl
            param={asChips(theirs)}
            value={(against ?? trait) as string}
            onChange={(against) => form.change({ against })}
          />
        </Fold>
      )}
      <div class="wrap">
        <RealDice who={who} />
      </div>
    </FormDialog>
  );
}

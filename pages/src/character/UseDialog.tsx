import type { ComponentChildren, JSX } from 'preact';
import { FormChips } from '../gm/FormChips';
import { chosenIn, withoutChoices } from '../offers/choices';
import { FormDialog } from '../offers/FormDialog';
import { FormField } from '../offers/FormField';
import { Field } from '../offers/fields/Field';
import { UnsettledField } from '../offers/UnsettledField';
import { type Form, useForm, type VerbProps } from '../offers/useForm';

interface Props extends VerbProps {
  /** The flags that a game wants in sight. */
  flags?: string[];
  /** Those that it wants in sight only for a power that takes them. */
  flagsIfTaken?: string[];
  /** The parameters that `before` has controls for. */
  shownBefore?: string[];
  /** Draws a game's own controls, over the target and the rest. `takes` is what the chosen power has a use for. */
  before?(form: Form, takes: string[]): ComponentChildren;
}

/** Using a power: what it does, on whom, and which of its ways. */
export function UseDialog({ flags = [], flagsIfTaken = [], shownBefore = [], before, ...props }: Props): JSX.Element {
  const form = useForm(props, { withOdds: true });
  const power = chosenIn(form, 'power');
  const way = form.param('choice');
  const ways = power && way?.choices?.map(({ value, label }) => ({ value, label }));
  const targets = form.param('target')?.choices ?? [];
  const reachesOthers = targets.some((choice) => !choice.barred && choice.label !== form.values.who);
  const takes = power?.takes ?? [];
  const gauntlet = takes.includes('gauntlet');
  const boost = takes.includes('boost');
  const gathers = takes.includes('with');
  const shownFlags = [...flags, ...flagsIfTaken.filter((flag) => takes.includes(flag))];
  const works = gauntlet || (!form.offer?.barred && !form.mistake);
  // A power that works, and on nobody else, has no target to ask for.
  const isSettled = power !== undefined && works && !reachesOthers;
  // A way that is left over from another power stays under More options, where it can be cleared.
  const choice = Boolean(ways?.length) || !form.values.choice;
  const asked = { target: !isSettled, choice, gauntlet, boost, with: gathers, others: gathers };
  const shown = Object.entries(asked).flatMap(([name, isAsked]) => (isAsked ? name : []));
  return (
    <FormDialog
      form={form}
      name={power && `${form.values.who}: ${power.label}`}
      shown={['who', 'power', ...shown, ...shownFlags, ...shownBefore]}
      submit="Use it"
    >
      <UnsettledField form={form} name="who" />
      {props.given.power ? <p>{power?.help}</p> : <FormField form={form} name="power" />}
      {before?.(form, takes)}
      {!isSettled && <FormField form={form} name="target" />}
      {way && ways?.length ? (
        <Field
          param={{ ...way, kind: 'choice', choices: ways }}
          value={form.values.choice ?? undefined}
          onChange={(value) => form.change({ choice: value })}
        />
      ) : null}
      {gauntlet && <FormChips form={form} name="gauntlet" help="" />}
      {boost && <FormField form={form} name="boost" />}
      {gathers && <FormField form={withoutChoices(form, [form.values.who])} name="with" />}
      {gathers && <FormField form={form} name="others" />}
      {shownFlags.map((flag) => (
        <FormField key={flag} form={form} name={flag} />
      ))}
    </FormDialog>
  );
}

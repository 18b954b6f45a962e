import type { ComponentChildren, JSX } from 'preact';
import type { Choice, Param } from '../api/types';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { FormField } from '../offers/FormField';
import { CharacterControl } from '../offers/fields/CharacterControl';
import { LastChoice } from '../offers/LastChoice';
import { type Form, useForm, type VerbProps } from '../offers/useForm';
import { Problem } from '../parts/Problem';
import { Section } from '../parts/Section';
import { useLastAttack } from './useLastAttack';

interface Props extends VerbProps {
  /** The parameters that `between` has controls for. */
  shown?: string[];
  /** Draws what a game offers between the target and the weapon. */
  between?(form: Form): ComponentChildren;
}

/** An attack: the target, which starts as the last one, and then the weapon, which strikes. */
export function AttackDialog({ verb, given, shown = [], between }: Props): JSX.Element {
  const table = useTable();
  const attacker = table.find(given.who);
  const [last, remember] = useLastAttack(attacker);
  const form = useForm({ verb, given }, { withOdds: true, usual: { target: last.target }, onDone: remember });
  const target = form.param('target');
  // The only group is that of the attacker’s own side.
  const isAlly = (choice: Choice): number => Number(choice.group !== undefined);
  const foesFirst = (param: Param): Param => ({
    ...param,
    choices: param.choices?.filter((choice) => choice.id !== attacker?.id).toSorted((a, b) => isAlly(a) - isAlly(b)),
  });
  const assumed = form.offer?.odds?.key && form.offer.odds.rows?.[0]?.answer;
  return (
    <FormDialog form={form} shown={['who', 'target', 'with', ...shown]} submit={null}>
      {!attacker && <FormField form={form} name="who" />}
      {target && (
        <div data-param="target">
          <Section name="Whom">
            <CharacterControl
              param={foesFirst(target)}
              value={form.values.target as string}
              onChange={(value) => form.change({ target: value })}
            />
          </Section>
        </div>
      )}
      {between?.(form)}
      {form.values.target ? (
        <LastChoice form={form} name="with" heading="With what" awaitsOdds />
      ) : (
        <Problem text={form.offer?.barred?.text} />
      )}
      <small class="outlook">{assumed && `The odds are for ${form.offer?.odds?.for} answering “${assumed}”.`}</small>
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import type { Param } from '../api/types';
import { useTable } from '../live/table';
import type { Amount } from '../offers/fields/AmountsControl';
import { Field } from '../offers/fields/Field';
import { KeyField } from '../offers/fields/KeyField';
import { heldBy } from '../offers/fields/keys';
import type { Mistake } from '../offers/useForm';
import { byGroup, listOf } from '../parts/words';
import { Budgets } from './Budgets';
import { PickList } from './PickList';
import type { Step } from './review';
import { TallyControl } from './TallyControl';
import type { Draft } from './useDraft';

function isExplainedList(field: Param): boolean {
  return field.many === true && field.kind !== 'amounts' && (field.choices ?? []).some((choice) => choice.help);
}

function isTallied(field: Param): boolean {
  return field.kind === 'amounts' && Boolean(field.choices?.length);
}

/** The fields of one step. Each heading stays in view with its points while its fields are. */
export function StepFields({ draft, step }: { draft: Draft; step: Step }): JSX.Element {
  const { game } = useTable();
  const groups = byGroup(step.fields, (field) => field.group);
  const ofWholeStep = step.budgets.filter((budget) => !groups.some(([name]) => name && name === budget.group));
  const ranked = step.budgets.filter((budget) => budget.ranked).toSorted((a, b) => b.of - a.of);
  const sizes = listOf(ranked.map((budget) => String(budget.of)));
  const priorities = `The groups get ${sizes} points, and the one that you fill most gets the most.`;
  const hints = ranked.length > 0 ? [priorities, ...step.helps] : step.helps;

  const mistakeAt = (field: Param): Mistake | undefined => {
    // Someone who has only just begun is not told off for what is still to choose.
    const problems = draft.request ? step.problems.filter((problem) => problem.field === field.name) : [];
    if (draft.mistake?.field === field.name) {
      return draft.mistake;
    }
    return problems.length > 0 ? { field: field.name, text: problems.map(({ text }) => text).join(' ') } : undefined;
  };
  const drawTally = (field: Param): JSX.Element => {
    const value = (draft.work[field.name] ?? heldBy(field) ?? []) as Amount[];
    const change = (next: unknown): void => draft.change({ ...draft.work, [field.name]: next });
    const param = { ...field, help: undefined };
    return (
      <Field key={field.name} param={param} value={value} mistake={mistakeAt(field)} onChange={change}>
        <TallyControl param={param} value={value} onChange={change} />
      </Field>
    );
  };
  const drawKey = (field: Param): JSX.Element => (
    <KeyField
      key={field.name}
      param={field}
      value={draft.work}
      mistake={mistakeAt(field)}
      isNew
      Control={game.lists?.[field.name] ?? (isExplainedList(field) ? PickList : undefined)}
      onChange={(work) => draft.change(work ?? {})}
    />
  );
  const draw = (field: Param): JSX.Element => (isTallied(field) ? drawTally(field) : drawKey(field));
  return (
    <div class="builder-step">
      {hints.length > 0 && <p class="hint">{hints.join(' ')}</p>}
      {ofWholeStep.length > 0 && (
        <div class="builder-heading">
          <Budgets budgets={ofWholeStep} />
        </div>
      )}
      {groups.map(([name, fields]) => (
        <section key={name} class={fields.length === 1 && fields[0]?.label === name ? 'named-once' : undefined}>
          {name && (
            <div class="builder-heading">
              <h3>{name}</h3> <Budgets budgets={step.budgets.filter(({ group }) => group === name)} heading={name} />
            </div>
          )}
          <div class="key-fields">{fields.map(draw)}</div>
        </section>
      ))}
    </div>
  );
}

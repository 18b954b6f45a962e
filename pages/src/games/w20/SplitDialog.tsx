import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice } from '../../api/types';
import { FormDialog } from '../../offers/FormDialog';
import type { Amount } from '../../offers/fields/AmountsControl';
import { Field } from '../../offers/fields/Field';
import { figureOf } from '../../offers/figures';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';
import { Fold } from '../../parts/Fold';
import { count, toggled } from '../../parts/words';

function isMove(choice: Choice): boolean {
  return choice.kind === 'move';
}

/** Splitting an action. The traits are folded away, so that each share is in sight as soon as it is added. */
export function SplitDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const [picks, setPicks] = useState<string[]>([]);
  const param = form.param('shares');
  const choices = param?.choices ?? [];
  const shares = (form.values.shares ?? []) as Amount[];
  const toShare = figureOf(form.offer, 'dice');
  const sharedOut = shares.reduce((sum, share) => sum + (share.amount ?? 0), 0);
  const outlook =
    toShare === undefined
      ? ''
      : `${sharedOut} of ${count(toShare, 'die', 'dice')} shared out. The smallest pool sets how many there are.`;
  // An action of two traits is no choice of the offer's, so it needs a label of its own.
  const labelOf = (word: string): string => choices.find((choice) => choice.value === word)?.label ?? word;
  const others = [...new Set(shares.map((share) => share.value))]
    .filter((value) => !choices.some((choice) => isMove(choice) && choice.value === value))
    .map((value) => ({ value, label: value.split('+').map(labelOf).join(' + ') }));
  const addPicks = (): void => {
    form.change({ shares: [...shares, { value: picks.join('+'), amount: 1 }] });
    setPicks([]);
  };
  return (
    <FormDialog form={form} shown={['shares']} outlook={outlook}>
      {param && (
        <Field
          param={{
            ...param,
            choices: [...choices.filter(isMove), ...others],
            help: 'Tap each action, and then share out the dice.',
          }}
          value={shares}
          mistake={form.mistake}
          onChange={(value) => form.change({ shares: value })}
        />
      )}
      <Fold key={shares.length} name="An action with other traits">
        <div class="wrap">
          {choices
            .filter((choice) => !isMove(choice))
            .map(({ value, label }) => (
              <Chip key={value} isOn={picks.includes(value)} onTap={() => setPicks(toggled(picks, value).slice(-2))}>
                {label}
              </Chip>
            ))}
        </div>
        <button type="button" disabled={picks.length === 0} onClick={addPicks}>
          Add this action
        </button>
      </Fold>
    </FormDialog>
  );
}

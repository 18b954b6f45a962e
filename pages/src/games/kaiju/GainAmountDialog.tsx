import type { JSX } from 'preact';
import type { Choice } from '../../api/types';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { FormFlags } from '../../offers/FormFlags';
import { withoutEarlyMistake } from '../../offers/mistakes';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Section } from '../../parts/Section';
import { count } from '../../parts/words';

interface Props extends VerbProps {
  source?: Choice;
  /** The parameters to ask for. */
  takes: string[];
  onDone(): void;
}

const usualAmounts = [1, 2, 3, 4, 5, 6];

const units: Partial<Record<string, (amount: number) => string>> = {
  hours: (amount) => count(amount, 'hour'),
  wounds: (amount) => count(amount, 'wound point'),
  primal: (amount) => `${amount} Primal`,
  celestial: (amount) => `${amount} Celestial`,
};

/** How much of a source there was. A usual amount is one tap, and any other is counted out. */
export function GainAmountDialog({ source, takes, onDone, ...props }: Props): JSX.Element {
  const form = withoutEarlyMistake(useForm(props, { onDone }));
  const [asked = '', ...others] = takes;
  const unit = units[asked];
  const all = form.offer?.params?.map((param) => param.name) ?? [];
  return (
    <FormDialog form={form} name={source?.label ?? 'Something else'} shown={all} submit="Give it">
      <p>{source?.help}</p>
      <FormFlags form={form} names={others.filter((name) => !units[name])} />
      {others
        .filter((name) => units[name])
        .map((name) => (
          <FormField key={name} form={form} name={name} />
        ))}
      {unit && (
        <Section name="How much">
          <div class="tiles">
            {usualAmounts.map((amount) => (
              <button key={amount} type="button" class="big" onClick={() => form.submit({ [asked]: amount })}>
                {unit(amount)}
              </button>
            ))}
          </div>
        </Section>
      )}
      <FormField form={form} name={asked} />
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { type Form, useForm, type VerbProps } from '../../offers/useForm';
import { Fold } from '../../parts/Fold';
import { percent } from '../../parts/words';
import { Difficulty } from './Difficulty';
import { Effort, effortFlags } from './Effort';
import { Helpers } from './Helpers';

const kinds = [
  { name: 'Extended roll', params: ['target', 'task'] },
  { name: 'Resisted roll', params: ['vs', 'against'] },
];

/** What one's own dice make is not the chance to win, so a resisted roll shows that chance or none. */
function contestOutlook({ offer, values }: Form): string {
  const odds = offer?.odds;
  const win = odds?.rows?.[0]?.chances?.find((chance) => chance.event === 'win');
  if (win) {
    return `${odds?.dice}: beats ${values.vs} ${percent(win.p)}`;
  }
  return odds?.partial ? `${odds.dice}. The chance to win depends on ${values.vs}’s sheet.` : (odds?.dice ?? '');
}

/** A roll of any traits, as an action or not. The long list of traits comes last, so that it hides nothing. */
export function RollDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  const who = useTable().find(form.values.who);
  const open = kinds.filter(({ params }) => params.some(form.param) && !params.some((name) => name in props.given));
  return (
    <FormDialog
      form={form}
      outlook={form.values.vs ? contestOutlook(form) : undefined}
      shown={['pool', 'with', 'difficulty', ...effortFlags, ...open.flatMap((kind) => kind.params)]}
    >
      <Effort form={form} />
      {who ? <Difficulty form={form} who={who} /> : <FormField form={form} name="difficulty" />}
      {open.map(({ name, params }) => (
        <Fold
          key={name}
          name={name}
          startsOpen={params.some((param) => form.values[param])}
          mustShow={params.includes(form.mistake?.field ?? '')}
        >
          {params.map((param) => (
            <FormField key={param} form={form} name={param} />
          ))}
        </Fold>
      ))}
      <Helpers form={form} />
      {!props.given.pool && <FormField form={form} name="pool" />}
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Fold } from '../../parts/Fold';
import { Difficulty } from './Difficulty';
import { Effort, effortFlags } from './Effort';

const kinds = [
  { name: 'Extended roll', params: ['target', 'task'] },
  { name: 'Resisted roll', params: ['vs', 'against'] },
];

/** A roll of any traits, as an action or not. The long list of traits comes last, so that it hides nothing. */
export function RollDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  const who = useTable().find(form.values.who);
  const open = kinds.filter(({ params }) => params.some(form.param) && !params.some((name) => name in props.given));
  return (
    <FormDialog form={form} shown={['pool', 'difficulty', ...effortFlags, ...open.flatMap((kind) => kind.params)]}>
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
      {!props.given.pool && <FormField form={form} name="pool" />}
    </FormDialog>
  );
}

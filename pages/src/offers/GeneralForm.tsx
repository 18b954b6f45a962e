import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { FormDialog } from './FormDialog';
import { FormField } from './FormField';
import { useForm, type VerbProps } from './useForm';

/** A verb with this many optional parameters, or fewer, shows them all. */
const mostShown = 3;

/** The form of any verb that has no dialog of its own, made from its offer. */
export function GeneralForm(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props, { withOdds: 'who' in props.given });
  const open = (table.verb(props.verb)?.params ?? []).filter((param) => !(param.name in props.given));
  const optional = open.filter((param) => !param.required);
  const shown = open.filter((param) => param.required || optional.length <= mostShown).map((param) => param.name);
  return (
    <FormDialog form={form} shown={shown}>
      <p class="hint">{form.offer?.help}</p>
      {shown.map((name) => (
        <FormField key={name} form={form} name={name} />
      ))}
    </FormDialog>
  );
}

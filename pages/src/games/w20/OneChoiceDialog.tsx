import type { JSX } from 'preact';
import { namesIn } from '../../gm/cast';
import { useTable } from '../../live/table';
import { withoutChoices } from '../../offers/choices';
import { FormDialog } from '../../offers/FormDialog';
import { LastChoice } from '../../offers/LastChoice';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Effort, effortFlags } from './Effort';

/** A verb that asks for one thing after its character, such as cover or a target. Tapping that gives the command. */
export function OneChoiceDialog(props: VerbProps): JSX.Element {
  const outline = useTable().verb(props.verb);
  const asked = outline?.params?.[1];
  const isRolled = outline?.params?.some(({ name }) => effortFlags.includes(name)) === true;
  const form = useForm(props, { withOdds: isRolled });
  const withoutSelf = withoutChoices(form, namesIn(props.given));
  return (
    <FormDialog form={form} shown={[asked?.name ?? '', ...effortFlags]} submit={null}>
      <p class="hint">{outline?.help}</p>
      {isRolled && <Effort form={form} />}
      {asked && <LastChoice form={withoutSelf} name={asked.name} heading={asked.label} awaitsOdds={isRolled} />}
    </FormDialog>
  );
}

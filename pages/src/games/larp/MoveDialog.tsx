import type { JSX } from 'preact';
import { useSheet } from '../../chronicle/useSheet';
import { useTable } from '../../live/table';
import { FormDialog } from '../../offers/FormDialog';
import { GeneralForm } from '../../offers/GeneralForm';
import { useForm, type VerbProps } from '../../offers/useForm';
import { replaceDialog } from '../../parts/dialogs';
import { Problem } from '../../parts/Problem';
import { Distances } from './Distances';
import { stepsOf } from './round';

/** Each distance that is left this turn, in one tap. Outside a fight any distance will do. */
export function MoveDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const form = useForm(props);
  const sheet = useSheet(props.given.who);
  const who = table.find(props.given.who);
  if (!who || !table.fightOf(who)) {
    return <GeneralForm {...props} />;
  }
  const { withAction, ifOnlyMoving } = sheet ? stepsOf(sheet) : { withAction: 0, ifOnlyMoving: 0 };
  return (
    <FormDialog form={form} shown={['steps']} submit={null}>
      <Distances form={form} heading="Steps" from={1} to={withAction} />
      <Distances form={form} heading="Steps, if you do nothing else" from={withAction + 1} to={ifOnlyMoving} />
      <Problem text={ifOnlyMoving === 0 ? form.offer?.barred?.text : undefined} />
      {table.isGM && (
        <button type="button" onClick={() => replaceDialog(<GeneralForm {...props} />)}>
          Any other distance…
        </button>
      )}
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { FormDialog } from '../../offers/FormDialog';
import { FormFlags } from '../../offers/FormFlags';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Boost } from './Boost';
import { TargetTiles } from './TargetTiles';

/** A verb that needs only someone to aim at. */
export function TargetDialog(props: VerbProps): JSX.Element {
  const rolls = props.verb !== 'coup-de-grace';
  const form = useForm(props, { withOdds: rolls });
  return (
    <FormDialog form={form} shown={['who', 'target', 'attack']} submit={null}>
      <p class="hint">{form.offer?.help}</p>
      <UnsettledField form={form} name="who" />
      {form.param('attack') && <FormFlags form={form} names={['attack']} />}
      {rolls && <Boost form={form} />}
      <TargetTiles
        form={form}
        name="target"
        heading="Whom"
        isFriendly={props.verb === 'talk-down'}
        awaitsOdds={rolls}
      />
    </FormDialog>
  );
}

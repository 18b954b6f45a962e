import type { JSX } from 'preact';
import { othersIn } from '../../../offers/choices';
import { FormDialog } from '../../../offers/FormDialog';
import { UnsettledField } from '../../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { Section } from '../../../parts/Section';
import { Tile } from '../../../parts/Tile';
import { title } from '../../../parts/words';

/** Showing a store to someone. The tap on a name does it. */
export function RevealDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  return (
    <FormDialog
      form={form}
      name={props.given.in ? `Reveal ${title(String(props.given.in))}` : undefined}
      shown={['who', 'in', 'target']}
      submit={null}
    >
      <UnsettledField form={form} name="who" />
      <UnsettledField form={form} name="in" />
      <p class="hint">Whoever is shown a store can see what it holds from then on.</p>
      <Section name="To whom">
        <div class="tiles" data-param="target">
          {othersIn(form, 'target').map((other) => (
            <Tile
              key={other.value}
              label={other.label}
              terms={other}
              onTap={() => form.submit({ target: other.value }, other)}
            />
          ))}
        </div>
      </Section>
    </FormDialog>
  );
}

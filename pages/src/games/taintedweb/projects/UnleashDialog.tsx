import type { JSX } from 'preact';
import type { Choice } from '../../../api/types';
import { FormDialog } from '../../../offers/FormDialog';
import { UnsettledField } from '../../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { headline } from '../../../parts/chances';
import { Section } from '../../../parts/Section';
import { Tile } from '../../../parts/Tile';
import { capital, title } from '../../../parts/words';
import { awaitingCharacter } from '../offered';
import { Opposition } from './Opposition';

/** The only group is that of the deeds which are resisted. */
function isResisted(deed: Choice | undefined): boolean {
  return deed?.group !== undefined;
}

/** What a finished virus tries, and who resists that. */
export function UnleashDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true });
  const { offer, values, given } = form;
  const deeds = form.param('use')?.choices ?? [];
  const needsFoe = isResisted(deeds.find((deed) => deed.value === values.use));
  const choose = (deed: Choice): void =>
    form.change(isResisted(deed) ? { use: deed.value } : { use: deed.value, vs: undefined, scanner: undefined });
  // A foe who is still to be chosen is no mistake.
  const lacksFoe = needsFoe && !values.vs && !values.scanner;
  const noOdds = form.isWhole && needsFoe ? 'Only the GM knows the odds against that.' : '';
  return (
    <FormDialog
      form={lacksFoe ? awaitingCharacter(form, 'vs', 'Who resists it') : form}
      name={given.virus ? `Unleash ${title(String(given.virus))}` : undefined}
      shown={['who', 'virus', 'use', 'vs', 'scanner']}
      submit="Unleash it"
      outlook={capital(headline(offer?.odds)) || noOdds}
    >
      <UnsettledField form={form} name="who" />
      <UnsettledField form={form} name="virus" />
      <Section name="What it tries">
        <div class="tiles" data-param="use">
          {deeds.map((deed) => (
            <Tile
              key={deed.value}
              label={deed.label}
              help={deed.help}
              isOn={deed.value === values.use}
              onTap={() => choose(deed)}
            />
          ))}
        </div>
      </Section>
      {needsFoe && <Opposition form={form} heading="Who resists it" admin="vs" dice="scanner" program="A scanner" />}
    </FormDialog>
  );
}

import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import { FormDialog } from '../../../offers/FormDialog';
import { FormField } from '../../../offers/FormField';
import { Field } from '../../../offers/fields/Field';
import { figureOf } from '../../../offers/figures';
import { UnsettledField } from '../../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { isPlayed } from '../sheet';
import { Opposition } from './Opposition';
import { endings, meanTime } from './outlook';
import { Race } from './Race';

const shown = ['who', 'security', 'network', 'admin', 'defences', 'gear', 'virus'];

/** Setting up a hack, under the race that it will be. */
export function HackDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true, usual: { security: 5 } });
  const { offer, values } = form;
  const sheet = useSheet(values.who);
  const hasVirus = isPlayed(sheet, 'viruses') && Boolean(form.param('virus')?.choices?.length);
  const gear = form.param('gear');
  const needs = figureOf(offer, 'needed');
  const defenceNeeds = figureOf(offer, 'defence-needed');
  const defender = String(values.admin ?? 'The defences');
  const outlook = offer?.odds ? `${endings(offer.odds)}. It takes ${meanTime(offer.odds)}.` : '';
  return (
    <FormDialog
      form={form}
      shown={hasVirus ? shown : [...shown, 'bonus']}
      submit="Start the hack"
      isWide
      outlook={outlook}
    >
      <UnsettledField form={form} name="who" />
      <div class="tw-pinned">
        <Race
          hacker={String(values.who ?? 'The hacker')}
          progress={needs ? { has: 0, needs } : undefined}
          defence={defenceNeeds ? { name: defender, progress: { has: 0, needs: defenceNeeds } } : undefined}
        />
      </div>
      <FormField form={form} name="security" />
      <Opposition form={form} heading="Who defends it" admin="admin" dice="defences" program="Active defences" />
      <FormField form={form} name="network" />
      {gear && (
        <Field
          param={{ ...gear, kind: 'choice', many: true, label: 'The hacker’s gear', help: undefined }}
          value={values.gear ?? undefined}
          mistake={form.mistake}
          onChange={(chosen) => form.change({ gear: (chosen as string[]).length > 0 ? chosen : undefined })}
        />
      )}
      {hasVirus && <FormField form={form} name="virus" />}
    </FormDialog>
  );
}

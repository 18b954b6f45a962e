import type { JSX } from 'preact';
import { useSheet } from '../../chronicle/useSheet';
import { othersIn } from '../../offers/choices';
import { FormDialog } from '../../offers/FormDialog';
import { CharacterControl } from '../../offers/fields/CharacterControl';
import { UnsettledField } from '../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Section } from '../../parts/Section';
import { namesOn } from './ties';

/** Whom a character stands by. It starts from those who are chosen already. */
export function StandByDialog(props: VerbProps): JSX.Element {
  const sheet = useSheet(props.given.who);
  const already = sheet ? namesOn(sheet, 'standing-by') : [];
  const form = useForm(props, { usual: { target: already } });
  const target = form.param('target');
  const chosen = (form.values.target ?? []) as string[];
  return (
    <FormDialog form={form} shown={['who', 'target']} submit={chosen.length > 0 ? 'Stand by them' : null}>
      <p class="hint">{form.offer?.help}</p>
      <UnsettledField form={form} name="who" />
      {target && (
        <Section name={target.label}>
          <CharacterControl
            param={{ ...target, choices: othersIn(form, 'target') }}
            value={chosen}
            onChange={(names) => form.change({ target: names })}
          />
        </Section>
      )}
      {already.length > 0 && (
        <button type="button" onClick={() => form.submit({ target: [] })}>
          Stop standing by
        </button>
      )}
    </FormDialog>
  );
}

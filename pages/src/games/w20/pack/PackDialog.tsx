import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import { namesOf, partyOf } from '../../../gm/cast';
import { PartyField } from '../../../gm/PartyField';
import { useTable } from '../../../live/table';
import { FormDialog } from '../../../offers/FormDialog';
import { FormField } from '../../../offers/FormField';
import { Field } from '../../../offers/fields/Field';
import { requiring } from '../../../offers/requiring';
import type { VerbProps } from '../../../offers/useForm';
import { useForm } from '../../../offers/useForm';
import { membersOf } from './members';
import { TotemFields } from './TotemFields';
import { totemOf, totemTraits } from './totem';

/** Forms a pack, or changes the one that is given. */
export function PackDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const old = props.given.pack as string | undefined;
  const packless = partyOf(table.cast).filter((who) => !who.pack);
  const members = old ? membersOf(table.cast, old) : packless;
  const form = useForm(props, { usual: { members: namesOf(members) } });
  const totem = totemOf(useSheet(old && members[0]?.id));
  const name = form.param('pack');
  const isTaken = !old && membersOf(table.cast, String(form.values.pack ?? '')).length > 0;
  return (
    <FormDialog
      form={requiring(form, 'members')}
      name={old}
      shown={['pack', 'members', 'totem', 'rename', ...totemTraits]}
      submit={old ? 'Save the pack' : 'Form the pack'}
      outlook={isTaken ? 'A pack has that name already, and this would change it.' : undefined}
    >
      {!old && name && (
        <Field
          param={{ ...name, label: 'Name', help: undefined, choices: undefined }}
          value={form.values.pack ?? undefined}
          mistake={form.mistake}
          onChange={(pack) => form.change({ pack })}
        />
      )}
      <PartyField form={form} name="members" label="Members" />
      <TotemFields form={form} held={totem} />
      {old && <FormField form={form} name="rename" />}
    </FormDialog>
  );
}

import './desk.css';
import type { JSX } from 'preact';
import type { Values } from '../api/types';
import { useTable } from '../live/table';
import { FormFooter } from '../offers/FormFooter';
import { KeyField } from '../offers/fields/KeyField';
import { useForm, type VerbProps } from '../offers/useForm';
import { Dialog } from '../parts/Dialog';
import { byGroup } from '../parts/words';
import { Chapter } from './Chapter';

/** A verb that only sets keys, such as the house rules, with all of them in view. */
export function KeysDialog({ name, ...props }: VerbProps & { name?: string }): JSX.Element {
  const table = useTable();
  const form = useForm(props);
  // Until a key is touched there is nothing to save, and that is no mistake.
  const shown = form.hasWork ? form : { ...form, offer: undefined, mistake: undefined };
  return (
    <Dialog
      name={name ?? table.labelOf(props.verb)}
      isWide={props.verb === 'option'}
      footer={<FormFooter form={shown} label="Save the changes" />}
    >
      {byGroup(form.param('keys')?.fields ?? [], (field) => field.group).map(([group, fields]) => (
        <Chapter key={group} name={group}>
          <div class="ruled">
            {fields.map((field) => (
              <KeyField
                key={field.name}
                param={field}
                value={form.values.keys as Values | undefined}
                mistake={shown.mistake}
                onChange={(keys) => form.change({ keys })}
              />
            ))}
          </div>
        </Chapter>
      ))}
      {form.hasWork && (
        <button type="button" class="quiet start-over" onClick={form.clear}>
          Start over
        </button>
      )}
    </Dialog>
  );
}

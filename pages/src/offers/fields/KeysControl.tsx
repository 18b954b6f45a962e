import type { JSX } from 'preact';
import type { Param, Values } from '../../api/types';
import { Fold } from '../../parts/Fold';
import { byGroup } from '../../parts/words';
import type { ControlProps } from './control';
import { KeyField } from './KeyField';

/** The keys of a sheet or a table, under their headings. Its value holds only those that were touched. */
export function KeysControl(props: ControlProps<Values>): JSX.Element {
  const { param, mistake } = props;
  const draw = (fields: Param[]): JSX.Element => (
    <div class="key-fields">
      {fields.map((field) => (
        <KeyField key={field.name} {...props} param={field} />
      ))}
    </div>
  );
  const groups = byGroup(param.fields ?? [], (field) => field.group ?? (param.many ? 'Show them' : ''));
  return (
    <>
      {groups.map(([group, fields]) =>
        group ? (
          <Fold key={group} name={group} mustShow={fields.some((field) => field.name === mistake?.field)}>
            {draw(fields)}
          </Fold>
        ) : (
          draw(fields)
        ),
      )}
    </>
  );
}

import type { JSX } from 'preact';
import type { Sheet } from '../api/types';
import { ItemList } from '../parts/ItemList';

/** The groups of a sheet that a screen has not drawn in its own way, so that nothing on a sheet is ever left out. */
export function OtherGroups({ sheet, except }: { sheet: Sheet; except: string[] }): JSX.Element {
  const groups = (sheet.groups ?? []).filter((group) => !except.includes(group.key ?? ''));
  return (
    <>
      {groups.map((group) => (
        <ItemList key={group.title} group={group} />
      ))}
    </>
  );
}

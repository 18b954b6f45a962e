import type { JSX, VNode } from 'preact';
import { replaceDialog } from '../parts/dialogs';
import { Tile } from '../parts/Tile';

interface Props {
  label: string;
  help: string;
  /** The verb that the dialog gives, if it gives one. */
  verb?: string;
  dialog: VNode;
}

/** A button of the desk, which opens a dialog in the desk's place. */
export function ToolTile({ label, help, verb, dialog }: Props): JSX.Element {
  return <Tile label={`${label}…`} help={help} verb={verb} onTap={() => replaceDialog(dialog)} />;
}

import type { JSX } from 'preact';
import { isPocket } from '../app/site';
import { Several } from '../gm/Several';
import { Sides } from '../gm/Sides';
import { seatsDialog } from '../gm/seatsDialog';
import { openDialog } from '../parts/dialogs';
import { ToolTile } from './ToolTile';

/** Opens the sides over the present dialog, which is there again afterwards. */
export function openSides(): void {
  openDialog(<Sides />);
}

/** The desk's ways to the GM's tools for characters. */
export function GMLinks(): JSX.Element {
  return (
    <>
      <ToolTile
        label="Seats"
        help={isPocket ? 'These need a server.' : 'Invite players, or print cards for them all.'}
        dialog={seatsDialog()}
      />
      <ToolTile label="Sides" help="Say who fights alongside whom." dialog={<Sides />} />
      <ToolTile label="Several at once" help="Do one thing to many characters." dialog={<Several />} />
    </>
  );
}

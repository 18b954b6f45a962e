import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice, Scene } from '../api/types';
import { useTable } from '../live/table';
import { paramOf, useOffer } from '../live/useOffer';
import { act } from '../offers/act';
import { Chip } from '../parts/Chip';
import { Dialog } from '../parts/Dialog';
import { closeDialog } from '../parts/dialogs';
import { Tile } from '../parts/Tile';
import { listOf, shortened } from '../parts/words';
import { isIn, titleOf } from './scenes';

/** Takes one character to another scene in a tap. With no name, it is one of the seat's own. */
export function WhereTo({ name }: { name?: string }): JSX.Element {
  const table = useTable();
  const [picked, pick] = useState(name ?? table.focus.chosen.value);
  const { played, scenes } = table;
  const who = played.find((own) => own.id === table.find(picked)?.id) ?? played[0];
  const { offer } = useOffer(who ? { verb: 'enter', values: { who: [who.name] } } : null);
  if (!who) {
    return <Dialog name="Scenes">You follow the main scene until you have a character.</Dialog>;
  }
  const termsOf = (scene: Scene): Choice | undefined =>
    paramOf(offer, 'scene')?.choices?.find(({ value }) => value === scene.key);
  const draw = (scene: Scene): JSX.Element => {
    const label = titleOf(scene);
    if (isIn(who, scene)) {
      return <Tile key={scene.key} label={label} help={`${who.name} is here.`} isOn onTap={closeDialog} />;
    }
    const selection = { verb: 'enter', values: { who: [who.name], scene: scene.key } };
    const go = (): Promise<void> => act(table, selection, termsOf(scene), closeDialog);
    const help = scene.tellers ? `Go there. It is run by ${listOf(scene.tellers)}.` : 'Go there.';
    return <Tile key={scene.key} label={label} help={help} terms={termsOf(scene)} verb="enter" onTap={go} />;
  };
  return (
    <Dialog name={`${shortened(who.name)}: where to?`}>
      {!name && played.length > 1 && (
        <div class="wrap">
          {played.map((own) => (
            <Chip key={own.id} isOn={own.id === who.id} onTap={() => pick(own.id)}>
              {own.name}
            </Chip>
          ))}
        </div>
      )}
      {offer && <div class="tiles broad">{scenes.map(draw)}</div>}
      {scenes.length === 0 && <Tile label="Stay here" help="There is only one scene." onTap={closeDialog} />}
    </Dialog>
  );
}

import '../gm/gm.css';
import './scenes.css';
import type { JSX } from 'preact';
import type { Scene } from '../api/types';
import { namesOf } from '../gm/cast';
import { useTable } from '../live/table';
import { act, openVerb } from '../offers/act';
import { closeDialog } from '../parts/dialogs';
import { classes, listOf } from '../parts/words';
import { isIn, titleOf } from './scenes';

/** One scene for a storyteller: who runs it, who is in it, and what can be done with it. */
export function SceneCard({ scene }: { scene: Scene }): JSX.Element {
  const table = useTable();
  const title = titleOf(scene);
  const given = { scene: scene.key };
  const names = namesOf(table.cast.filter((who) => isIn(who, scene)));
  const run = (): Promise<void> => act(table, { verb: 'run-scene', values: given }, undefined, closeDialog);
  const open = (verb: string): void => {
    closeDialog();
    openVerb(table, verb, given);
  };
  const button = (verb: string, label: string, spoken: string, onTap: () => void): JSX.Element => (
    <button type="button" data-verb={verb} aria-label={spoken} onClick={onTap}>
      {label}
    </button>
  );
  return (
    <section class={classes('panel scene-card', scene.followed && 'own')} aria-label={title}>
      <div class="row">
        <h2 class="grow">{title}</h2>
        {scene.followed && <em class="badge asked">Yours</em>}
      </div>
      {scene.title && <p>{scene.tellers ? `Run by ${listOf(scene.tellers)}.` : 'Nobody runs it.'}</p>}
      <p class="hint">{names.length > 0 ? `${names.length} here: ${names.join(', ')}` : 'Nobody is here.'}</p>
      <div class="tools">
        {!scene.followed && button('run-scene', 'Run it', `Run it: ${title}`, run)}
        {button('enter', 'Bring people…', `Bring people to ${title}`, () => open('enter'))}
        {scene.title && button('close-scene', 'Close it…', `Close it: ${title}`, () => open('close-scene'))}
      </div>
    </section>
  );
}

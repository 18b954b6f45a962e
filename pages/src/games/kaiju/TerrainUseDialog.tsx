import type { JSX } from 'preact';
import type { Choice } from '../../api/types';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { withoutMistakeIn } from '../../offers/mistakes';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Narration } from './Narration';
import { narrations, storyChanges } from './narrations';
import { TargetTiles } from './TargetTiles';

interface Props extends VerbProps {
  effect: Choice;
  onDone(): void;
}

/** One use of terrain: what the Kaiju does, which starts from a stock line, and to whom. */
export function TerrainUseDialog({ effect, onDone, ...props }: Props): JSX.Element {
  const lines = narrations[effect.value] ?? [];
  const form = withoutMistakeIn(useForm(props, { usual: { say: lines[0] }, onDone }), 'target');
  const isAimed = effect.takes?.includes('target') === true;
  return (
    <FormDialog
      form={form}
      name={`${props.given.who}: ${effect.label}`}
      shown={['say', 'target', 'item']}
      submit={isAimed ? null : 'Do it'}
    >
      <p>{effect.help}</p>
      <Narration form={form} name="say" lines={lines} />
      {isAimed && <TargetTiles form={form} name="target" heading="Do it to" isFriendly={effect.value === 'grant'} />}
      {effect.takes?.includes('item') && <FormField form={form} name="item" />}
      {effect.value in storyChanges && <FormField form={form} name="target" label="Whose story, if not your own" />}
    </FormDialog>
  );
}

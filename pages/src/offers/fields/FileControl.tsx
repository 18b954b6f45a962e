import type { JSX } from 'preact';
import type { Schemas } from '../../api/types';
import type { ControlProps } from './control';

export function FileControl({ value, onChange }: ControlProps<Schemas['File']>): JSX.Element {
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) {
      onChange({ name: file.name, text: await file.text() });
    }
    // The same file can then be chosen again, once it has been mended.
    input.value = '';
  };
  return (
    <label class="button tile chooser">
      <b>{value?.name ?? 'Choose a file'}</b>
      <input type="file" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}

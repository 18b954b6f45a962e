import '../offers/forms.css';
import type { JSX } from 'preact';

interface Props {
  /** The name of the file that has been chosen, if one has. */
  name?: string;
  help?: string;
  onChoose(file: File): Promise<void>;
}

/** A large button that opens the device's own list of files. */
export function FileChooser({ name, help, onChoose }: Props): JSX.Element {
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) {
      await onChoose(file);
    }
    // The same file can then be chosen again, once it has been mended.
    input.value = '';
  };
  return (
    <label class="button tile chooser">
      <b>{name ?? 'Choose a file'}</b> <small>{name ? 'Tap to choose it again, or another.' : help}</small>
      <input type="file" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}

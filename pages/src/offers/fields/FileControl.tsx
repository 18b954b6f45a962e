import type { JSX } from 'preact';
import { FileChooser } from '../../parts/FileChooser';
import type { ControlProps } from './control';

/** A file goes as its bytes, in base64, since only the server knows how to read each way of saving text. */
interface Upload {
  name: string;
  bytes: string;
}

export function FileControl({ param, value, onChange }: ControlProps<Upload>): JSX.Element {
  const choose = async (file: File): Promise<void> => {
    // One byte over the limit is enough for the server to refuse a file, however large it is.
    const start = file.slice(0, param.max === undefined ? undefined : param.max + 1);
    const bytes = new Uint8Array(await start.arrayBuffer());
    onChange({ name: file.name, bytes: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) });
  };
  return <FileChooser name={value?.name} onChoose={choose} />;
}

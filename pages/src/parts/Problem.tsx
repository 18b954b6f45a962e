import type { JSX } from 'preact';
import { sentence } from './words';

export function Problem({ text }: { text: string | undefined }): JSX.Element | null {
  if (!text) {
    return null;
  }
  return (
    <p class="problem" role="alert">
      {sentence(text)}
    </p>
  );
}

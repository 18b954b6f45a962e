import { signal } from '@preact/signals';

/** A line that shows for a few seconds over everything, and moves nothing. */
export const notice = signal<string>('');

const noticeTime = 4000;
let timer: ReturnType<typeof setTimeout> | undefined;

export function showNotice(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = '';
  }, noticeTime);
}

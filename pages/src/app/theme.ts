import { onDevice } from './storage';

const themeKey = 'snarl.theme';

export function startTheme(): void {
  const preferred = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
  document.documentElement.dataset.theme = onDevice.get(themeKey) ?? preferred;
}

export function flipTheme(): void {
  const theme = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
  document.documentElement.dataset.theme = theme;
  onDevice.set(themeKey, theme);
}

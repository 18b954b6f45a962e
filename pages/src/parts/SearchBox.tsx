import type { JSX } from 'preact';

interface Props {
  label: string;
  /** What the empty box shows, if not its label. */
  placeholder?: string;
  value: string;
  onChange(search: string): void;
}

/** A box that narrows a list as it is typed in. */
export function SearchBox({ label, placeholder = label, value, onChange }: Props): JSX.Element {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={placeholder}
      autocomplete="off"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** The attributes of an input for a code, a name or a command, which a phone must not correct. */
export const verbatim = { autocomplete: 'off', autocapitalize: 'none', autocorrect: 'off', spellcheck: false } as const;

/** Makes a form's submit handler, which keeps the browser from leaving the page. */
export function submitting(act: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}

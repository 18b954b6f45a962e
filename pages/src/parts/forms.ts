/** The attributes of an input for a code, a name or a command, which a phone must not correct. */
export const verbatim = {
  autocomplete: 'off',
  autocapitalize: 'none',
  // In lower case this would set the element's property, which takes any text for true.
  autoCorrect: 'off',
  spellcheck: false,
} as const;

/** Makes a form's submit handler, which keeps the browser from leaving the page. */
export function submitting(act: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}

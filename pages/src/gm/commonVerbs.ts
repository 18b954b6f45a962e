/** What the GM does to characters most often, with labels that are short enough to share a line. */
export const commonVerbs = { hurt: 'Hurt…', heal: 'Heal…', condition: 'Condition…' };

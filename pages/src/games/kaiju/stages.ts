// The stages of an eruption, by the words that a sheet gives them.

interface Stage {
  /** What it is like, and what comes of it. */
  text: string;
  /** The verbs that lead on from it. A seat is shown those that it has. */
  verbs: string[];
}

/** The steps of the track, from a peaceful walk to the far end of an eruption. */
export const steps = [
  { stage: 'abroad', label: 'Abroad' },
  { stage: 'calm', label: 'Calm' },
  { stage: 'warning', label: 'Warning' },
  { stage: 'rampaging', label: 'Rampage' },
  { stage: 'steering', label: 'Steering' },
];

export const stages: Partial<Record<string, Stage>> = {
  abroad: { text: 'Out in Kaiju form, and at peace.', verbs: ['come-down', 'burn-off'] },
  calm: { text: 'The more Primal there is, the harder a trigger is to resist.', verbs: ['walk-abroad', 'burn-off'] },
  warning: { text: 'The Kaiju will erupt as this round ends.', verbs: ['burn-off'] },
  arriving: { text: 'The Kaiju has been called, and is on its way.', verbs: [] },
  rampaging: { text: 'A friend can try to talk it down.', verbs: ['steer', 'burn-off'] },
  steering: {
    text: 'Erupted, and in control. Come down before the Primal runs out.',
    verbs: ['come-down', 'burn-off'],
  },
  fallen: { text: 'Knocked out, until the GM says otherwise.', verbs: ['wake'] },
  out: { text: 'Knocked out, until the GM says otherwise.', verbs: ['wake'] },
  banished: { text: 'Banished to the Deep Water.', verbs: ['recall'] },
};

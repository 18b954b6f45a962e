import type { JSX } from 'preact';

const phases = [
  'new',
  'waxing-crescent',
  'first-quarter',
  'waxing-gibbous',
  'full',
  'waning-gibbous',
  'last-quarter',
  'waning-crescent',
];

/** The lit part is half of the rim, closed by half of an ellipse that bulges towards it or away. */
export function Moon({ phase }: { phase: string }): JSX.Element {
  const eighths = phases.indexOf(phase);
  const bulge = 10 * Math.cos((eighths * Math.PI) / 4);
  const isWaxing = eighths <= 4;
  const rim = `A10 10 0 0 ${Number(isWaxing)} 0 10`;
  const shadow = `A${Math.abs(bulge)} 10 0 0 ${Number(isWaxing === bulge < 0)} 0-10`;
  return (
    <svg class="moon" viewBox="-11 -11 22 22" aria-hidden="true">
      <circle r="10" />
      <path d={`M0-10${rim}${shadow}`} />
    </svg>
  );
}

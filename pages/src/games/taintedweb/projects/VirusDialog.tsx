import type { JSX } from 'preact';
import { FormDialog } from '../../../offers/FormDialog';
import { FormField } from '../../../offers/FormField';
import { figureOf } from '../../../offers/figures';
import { UnsettledField } from '../../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { endings, hoursOf } from './outlook';
import { Rating } from './Rating';

const ratings = ['encryption', 'potency', 'speed', 'intelligence', 'countermeasures'];
const usual = Object.fromEntries(ratings.map((rating) => [rating, 1]));

/** The virus designer. What the virus will take follows each change of a rating. */
export function VirusDialog(props: VerbProps): JSX.Element {
  const form = useForm(props, { withOdds: true, usual });
  const { offer } = form;
  const mean = hoursOf(offer?.odds);
  const noHours = form.isWhole ? '?' : '…';
  const figures = [
    ['Difficulty', figureOf(offer, 'difficulty')],
    ['Successes needed', figureOf(offer, 'needed')],
    ['Hours expected', mean ? `${Math.round(mean.hours)}${mean.isLeast ? '+' : ''}` : noHours],
  ];
  const noOutlook = form.isWhole ? 'The hours cannot be worked out. It is a very long job, or there is no time.' : '';
  const odds = `${endings(offer?.odds) || 'Cannot finish it in the time left'}. Breaks and sleep are extra.`;
  return (
    <FormDialog
      form={form}
      shown={['who', 'name', ...ratings]}
      submit="Start writing"
      outlook={offer?.odds ? odds : noOutlook}
    >
      <UnsettledField form={form} name="who" />
      <dl class="tw-readout tw-pinned" aria-live="polite">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{figure ?? '–'}</dd>{' '}
          </div>
        ))}
      </dl>
      <div class="section">
        {ratings.map((name) => (
          <Rating key={name} form={form} name={name} />
        ))}
      </div>
      <FormField form={form} name="name" />
    </FormDialog>
  );
}

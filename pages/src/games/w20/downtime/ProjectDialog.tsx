import type { JSX } from 'preact';
import { FormDialog } from '../../../offers/FormDialog';
import { FormField } from '../../../offers/FormField';
import type { VerbProps } from '../../../offers/useForm';
import { useForm } from '../../../offers/useForm';
import { Chip } from '../../../parts/Chip';
import { Section } from '../../../parts/Section';
import { Helpers } from '../Helpers';

const stints = [
  { label: '10 minutes', each: { minutes: 10 } },
  { label: 'An hour', each: { hours: 1 } },
  { label: '4 hours', each: { hours: 4 } },
  { label: 'A day', each: { days: 1 } },
  { label: 'A week', each: { days: 7 } },
];

/** Starting a project. Any other length of a roll is under "More options". */
export function ProjectDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const isChosen = (each: unknown): boolean => JSON.stringify(form.values.each) === JSON.stringify(each);
  return (
    <FormDialog form={form} shown={['title', 'target', 'difficulty', 'with', 'pool']} submit="Start it">
      <FormField form={form} name="title" />
      <FormField form={form} name="target" />
      <FormField form={form} name="difficulty" />
      <Section name="Each roll takes">
        <div class="wrap">
          {stints.map(({ label, each }) => (
            <Chip key={label} isOn={isChosen(each)} onTap={() => form.change({ each })}>
              {label}
            </Chip>
          ))}
        </div>
        <small>{form.param('each')?.help}</small>
      </Section>
      <Helpers form={form} name="Share it with others" />
      <FormField form={form} name="pool" />
    </FormDialog>
  );
}

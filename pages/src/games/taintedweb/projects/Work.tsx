import type { JSX } from 'preact';
import { useForm } from '../../../offers/useForm';
import { Problem } from '../../../parts/Problem';
import type { Project } from '../sheet';
import { WorkButtons, workOptions } from './WorkButtons';

/** Work, straight from the sheet. */
export function Work({ id, project }: { id: string; project: Project }): JSX.Element {
  // Going by the id keeps out any options that were left in the dialog, which could not be seen here.
  const form = useForm({ verb: 'work', given: { who: id } }, workOptions);
  return (
    <>
      <WorkButtons form={form} project={project} />
      <Problem text={form.mistake?.text} />
    </>
  );
}

import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import type { VerbProps } from '../../../offers/useForm';
import { title } from '../../../parts/words';
import { AbandonDialog } from '../../w20/downtime/AbandonDialog';
import { projectOf } from '../sheet';

/** A hack or a virus that is under way is what is given up, unless another project is named. */
export function Abandon(props: VerbProps): JSX.Element {
  const sheet = useSheet(props.given.who);
  const project = sheet && projectOf(sheet);
  const usual = project?.isRunning ? { name: title(project.name), progress: project.progress } : undefined;
  return <AbandonDialog {...props} usual={usual} />;
}

import type { ComponentChildren, JSX } from 'preact';
import { useTable } from '../live/table';
import { Dialog } from '../parts/Dialog';
import { Fold } from '../parts/Fold';
import { Problem } from '../parts/Problem';
import { listOf, shortened } from '../parts/words';
import { FormField } from './FormField';
import { FormFooter } from './FormFooter';
import type { Form } from './useForm';

interface Props {
  form: Form;
  /** The title, if not the character's name and the verb's label. */
  name?: string;
  /** The parameters that the children have controls for. All the others are under "More options". */
  shown: string[];
  /** What the button that gives the command says. With null there is none, since the last choice gives it. */
  submit?: string | null;
  /** What the foot says of the outcome, in place of the summary of the odds. */
  outlook?: string;
  isWide?: boolean;
  isShort?: boolean;
  children?: ComponentChildren;
}

/** The dialog round a form. It has a control for every parameter that its children leave out. */
export function FormDialog({ form, name, shown, submit, outlook, isWide, isShort, children }: Props): JSX.Element {
  const table = useTable();
  const label = table.labelOf(form.verb);
  const who = [form.given.who ?? []].flat().map(String);
  // Long names, or more than two, would push the verb out of the title.
  const whom = who.length > 2 ? `${who.length} characters` : listOf(who.map(shortened));
  const usualName = whom ? `${whom}: ${label}` : label;
  // Force is offered once a rule is in the way, with that rule.
  const settled = [...shown, ...Object.keys(form.given), 'force'];
  const all = [...(form.offer?.params ?? []), ...(form.offer?.extras ?? [])];
  const rest = all.map((param) => param.name).filter((param) => !settled.includes(param));
  const footer =
    submit === null ? (
      form.mistake && <Problem text={form.mistake.text} />
    ) : (
      <FormFooter form={form} label={submit ?? label} outlook={outlook} />
    );
  return (
    <Dialog name={name ?? usualName} isWide={isWide} isShort={isShort} footer={footer}>
      {form.offer && children}
      {rest.length > 0 && (
        <Fold
          name="More options"
          startsOpen={rest.some((param) => form.values[param])}
          mustShow={rest.includes(form.mistake?.field ?? '')}
        >
          {rest.map((param) => (
            <FormField key={param} form={form} name={param} />
          ))}
        </Fold>
      )}
      {form.hasWork && (
        <button type="button" class="quiet start-over" onClick={form.clear}>
          Start over
        </button>
      )}
    </Dialog>
  );
}

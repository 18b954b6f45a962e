import type { ComponentChildren, JSX } from 'preact';
import type { Choice } from '../../api/types';
import { chosenIn } from '../../offers/choices';
import { ChoiceControl } from '../../offers/fields/ChoiceControl';
import type { Form } from '../../offers/useForm';
import { Problem } from '../../parts/Problem';

interface Props {
  form: Form;
  name: string;
  /** The parameters that depend on the pick, and so are cleared with it. */
  clears?: string[];
  /** Draws the rest of the form, once something is picked. */
  children(picked: Choice): ComponentChildren;
}

/** A long list that gives way to the rest of its form, so that a phone shows that without scrolling. */
export function PickedFirst({ form, name, clears = [], children }: Props): JSX.Element {
  const param = form.param(name);
  const picked = chosenIn(form, name);
  if (!param?.choices?.length) {
    return <Problem text="This table has none to choose from. The starter set, on the GM’s desk, has some." />;
  }
  if (!picked) {
    return (
      <div class="stack" data-param={name}>
        <ChoiceControl param={param} value={undefined} onChange={(value) => form.change({ [name]: value })} />
      </div>
    );
  }
  const unpick = (): void => form.change(Object.fromEntries([name, ...clears].map((key) => [key, undefined])));
  return (
    <>
      <div class="row">
        <b class="grow">{picked.label}</b>
        <button type="button" class="quiet" onClick={unpick}>
          Pick another
        </button>
      </div>
      <p class="hint">{picked.help}</p>
      {children(picked)}
    </>
  );
}

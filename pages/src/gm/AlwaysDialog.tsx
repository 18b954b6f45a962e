import type { JSX } from 'preact';
import type { Param, Values } from '../api/types';
import { FormDialog } from '../offers/FormDialog';
import { Field } from '../offers/fields/Field';
import { type Form, useForm, type VerbProps } from '../offers/useForm';
import { Fold } from '../parts/Fold';
import { ChipsField } from './ChipsField';
import { WhoField } from './WhoField';

/** The answers that a character gives without being asked. Those that can only be typed are folded away. */
export function AlwaysDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const keys = (form.values.keys ?? {}) as Values;
  const questions = (form.param('keys')?.fields ?? []).filter((key) => !key.choices?.some((choice) => choice.barred));
  const open = questions.filter((question) => question.kind !== 'choice');
  const shownForm: Form = { ...form, mistake: form.hasWork ? form.mistake : undefined };
  const answerTo = (question: Param): unknown => keys[question.name] ?? question.value;
  const change = (question: Param, answer: unknown): void =>
    form.change({ keys: { ...keys, [question.name]: answer || 'ask' } });
  const draw = (question: Param): JSX.Element => {
    const answer = answerTo(question);
    const meaning = question.choices?.find((choice) => choice.value === answer)?.help;
    return (
      <ChipsField
        key={question.name}
        param={{ ...question, required: true, help: meaning ?? question.help }}
        value={answer}
        mistake={form.mistake}
        onChange={(value) => change(question, value)}
      />
    );
  };
  return (
    <FormDialog form={shownForm} shown={['who', 'keys']} submit="Save answers">
      <p class="hint">Snarl gives these answers without asking, whenever they are on offer.</p>
      <WhoField form={form} />
      {questions.filter((question) => question.kind === 'choice').map(draw)}
      <Fold name="Other questions" mustShow={open.some((question) => question.name === form.mistake?.field)}>
        {open.map((question) => (
          <Field
            key={question.name}
            param={question}
            value={answerTo(question)}
            mistake={form.mistake}
            onChange={(value) => change(question, value)}
          />
        ))}
      </Fold>
    </FormDialog>
  );
}

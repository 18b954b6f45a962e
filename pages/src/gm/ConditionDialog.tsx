import './gm.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../offers/FormDialog';
import { FormField } from '../offers/FormField';
import { useForm, type VerbProps } from '../offers/useForm';
import { Fold } from '../parts/Fold';
import { Section } from '../parts/Section';
import { namesIn } from './cast';
import { FormChips } from './FormChips';
import { Lifts } from './Lifts';
import { WhoField } from './WhoField';

/** Gives a condition, with an end and a modifier if they are wanted. Those that are borne now can be lifted here. */
export function ConditionDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const [typed, setTyped] = useState('');
  const { condition: word, on } = form.values;
  const known = form.param('condition')?.choices?.find((choice) => choice.value === word);
  const modifiers = (form.offer?.params ?? []).filter((param) => param.kind === 'number').map((param) => param.name);
  const type = (text: string): void => {
    setTyped(text);
    form.change({ condition: text });
  };
  const onLabel = form.param('on')?.choices?.find((choice) => choice.value === on)?.label;
  const ownMeaning = word ? 'It is only a label, unless you give it a modifier below.' : '';
  return (
    <FormDialog form={form} shown={['who', 'condition', 'lasts', 'on', ...modifiers]} submit="Give it">
      <WhoField form={form} />
      <Lifts names={namesIn(props.given)} />
      <FormChips form={form} name="condition" help="" />
      <input
        aria-label="A condition of your own"
        placeholder="Or name one of your own"
        autocomplete="off"
        value={known && word !== typed ? '' : String(word ?? '')}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <p class="meaning" aria-live="polite">
        {known?.help ?? ownMeaning}
      </p>
      <FormChips form={form} name="lasts" />
      <Section name="A modifier, if you want one">
        {modifiers.map((name) => (
          <FormField key={name} form={form} name={name} />
        ))}
        <Fold name={onLabel ? `Only on: ${onLabel}` : 'Only on some rolls'} mustShow={form.mistake?.field === 'on'}>
          <FormChips form={form} name="on" />
        </Fold>
      </Section>
    </FormDialog>
  );
}

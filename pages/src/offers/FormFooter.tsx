import './forms.css';
import type { JSX } from 'preact';
import { costsText } from '../parts/costs';
import { Problem } from '../parts/Problem';
import { listOf } from '../parts/words';
import type { Form } from './useForm';

/** What a form would do as it stands, and the button that does it. */
export function FormFooter({ form, label, outlook }: { form: Form; label: string; outlook?: string }): JSX.Element {
  const { offer } = form;
  const missing = (offer?.params ?? []).filter((param) => param.required && isBlank(form.values[param.name]));
  const problem = form.mistake?.text ?? offer?.barred?.text;
  const needs = missing.length > 0 && `Still to choose: ${listOf(missing.map((param) => param.label.toLowerCase()))}.`;
  const odds = outlook ?? [offer?.odds?.dice, offer?.odds?.rows?.[0]?.summary].filter(Boolean).join(': ');
  const cost = costsText(offer?.cost);
  return (
    <>
      <div class="outlook">{problem ? <Problem text={problem} /> : <small>{needs || odds}</small>}</div>
      <button
        type="button"
        class={offer?.barred ? 'dim big' : 'primary big'}
        disabled={!offer || missing.length > 0}
        onClick={() => form.submit()}
      >
        {offer?.barred?.forceable ? 'Force it…' : label} {cost && <span class="cost">{cost}</span>}
      </button>
    </>
  );
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);
}

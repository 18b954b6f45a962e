import type { JSX } from 'preact';
import { useOffer } from '../../../live/useOffer';
import { ChoiceControl } from '../../../offers/fields/ChoiceControl';
import { Field } from '../../../offers/fields/Field';
import { figureOf } from '../../../offers/figures';
import type { Form } from '../../../offers/useForm';
import { Fold } from '../../../parts/Fold';
import { Section } from '../../../parts/Section';
import { count, title } from '../../../parts/words';
import type { Totem } from './totem';
import { totemTraits } from './totem';

/** A pack's totem against its members' dots, and the spirit's ratings against its points. */
export function TotemFields({ form, held }: { form: Form; held?: Totem }): JSX.Element | null {
  const { pack, members, totem } = form.values;
  // A form that is refused has no figures, so they are asked for without what could be refused.
  const bare = useOffer(pack ? { verb: form.verb, values: { pack, members } } : null).offer;
  const unrated = useOffer(pack ? { verb: form.verb, values: { pack, members, totem } } : null).offer;
  const dots = figureOf(bare, 'totem-dots');
  const points = figureOf(unrated, 'totem-points');
  const param = form.param('totem');
  if (!param) {
    return null;
  }
  const word = (totem ?? held?.word ?? 'none') as string;
  const chosen = param.choices?.find((choice) => choice.value === word);
  const kept = word === held?.word ? held.ratings : {};
  const used = totemTraits.reduce((sum, trait) => sum + Number(form.values[trait] ?? kept[trait] ?? 0), 0);
  const choose = (value: unknown): void =>
    form.change({ totem: value, ...Object.fromEntries(totemTraits.map((trait) => [trait, undefined])) });
  const rating = (trait: string): JSX.Element | undefined => {
    const field = form.param(trait);
    return (
      field && (
        <Field
          key={trait}
          param={{ ...field, label: title(trait), help: undefined, value: kept[trait] ?? 0 }}
          value={form.values[trait] ?? undefined}
          onChange={(value) => form.change({ [trait]: value })}
        />
      )
    );
  };
  return (
    <Section name="Totem">
      <p>
        <b>{chosen?.label}.</b> {chosen?.help}
      </p>
      <p class="hint">
        {dots === undefined
          ? 'A pack with a name and members can have one.'
          : `The members have ${count(dots, 'dot')} of Totem.`}
      </p>
      <Fold key={word} name="Choose a totem">
        <ChoiceControl param={{ ...param, required: true }} value={word} onChange={choose} />
        {param.choices?.length === 1 && <small>The table has no totems. The starter set, on the desk, has some.</small>}
      </Fold>
      {word !== 'none' && (
        <>
          <p>
            The spirit’s ratings use <b>{points === undefined ? used : `${used} of ${points}`}</b> points.
          </p>
          {totemTraits.map(rating)}
        </>
      )}
    </Section>
  );
}

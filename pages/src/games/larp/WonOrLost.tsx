import type { JSX } from 'preact';
import type { Form } from '../../offers/useForm';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';

/** How a challenge came out that was settled by hand. Only a GM's offer has that parameter. */
export function WonOrLost({ form }: { form: Form }): JSX.Element | null {
  const param = form.param('result');
  if (!param) {
    return null;
  }
  const { result } = form.values;
  const pick = (value: string): void =>
    form.change({ result: value === result ? undefined : value, sealed: undefined, 'by-hand': undefined });
  return (
    <Section name="If it was settled by hand">
      <div class="tiles" data-param="result">
        {param.choices?.map(({ value, label, help, barred }) => (
          <Tile
            key={value}
            label={label}
            help={help}
            terms={{ barred }}
            isOn={value === result}
            onTap={() => pick(value)}
          />
        ))}
      </div>
    </Section>
  );
}

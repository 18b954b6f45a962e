import type { JSX } from 'preact';
import type { Choice } from '../../api/types';
import { useTable } from '../../live/table';
import { othersIn } from '../../offers/choices';
import type { Form } from '../../offers/useForm';
import { Section } from '../../parts/Section';
import { Tile } from '../../parts/Tile';
import { classes } from '../../parts/words';

/** Whom or what a challenge is against. A simple test needs nothing more, so its tile makes it. */
export function Opponents({ form, usualTraits }: { form: Form; usualTraits?: number }): JSX.Element {
  const table = useTable();
  const simple = form.param('simple');
  const drawPerson = ({ id, value, label, cost }: Choice): JSX.Element => {
    const isDown = table.find(id)?.down;
    return (
      <Tile
        key={value}
        class={classes(isDown && 'fallen')}
        label={label}
        help="You each bid a trait, and throw."
        terms={{ cost }}
        onTap={() => form.change({ target: value })}
      />
    );
  };
  return (
    <>
      <Section>
        <div class="tiles">
          <Tile
            label="Fixed number…"
            help="Only you bid. It takes no action."
            onTap={() => form.change({ static: usualTraits })}
          />
          {simple && (
            <Tile
              label={simple.label}
              help="One throw, with no bid. A tie passes."
              terms={simple.choices?.[0]}
              awaitsOdds
              onTap={() => form.submit({ simple: true }, simple.choices?.[0] ?? {})}
            />
          )}
        </div>
      </Section>
      <Section name="Or against someone">
        <div class="tiles" data-param="target">
          {othersIn(form, 'target').map(drawPerson)}
        </div>
      </Section>
    </>
  );
}

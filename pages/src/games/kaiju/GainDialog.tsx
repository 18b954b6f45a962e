import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice } from '../../api/types';
import { FormDialog } from '../../offers/FormDialog';
import { FormField } from '../../offers/FormField';
import { withoutMistakeIn } from '../../offers/mistakes';
import { useForm, type VerbProps } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';
import { closeDialog, openDialog } from '../../parts/dialogs';
import { Fold } from '../../parts/Fold';
import { Tile } from '../../parts/Tile';
import { GainAmountDialog } from './GainAmountDialog';
import { Recipients } from './Recipients';
import { Triggers } from './Triggers';

/** The kind of a source is the energy that it gives. */
export type Energy = 'primal' | 'celestial';

const shown = ['who', 'source', 'emotion', 'trigger', 'sustained', 'cause', 'hours', 'wounds', 'helpless'];

/** Stress or relief for one or several. A tap on a source gives it, or asks how much of it there was. */
export function GainDialog({ firstEnergy = 'primal', ...props }: VerbProps & { firstEnergy?: Energy }): JSX.Element {
  const [energy, setEnergy] = useState(firstEnergy);
  // The source is the last tap, so the lack of an amount is no mistake.
  const form = withoutMistakeIn(useForm(props, { withOdds: true }), 'primal');
  const sources = form.param('source')?.choices?.filter((source) => source.kind === energy) ?? [];
  const isStress = energy === 'primal';
  const isTrigger = isStress && Boolean(form.values.emotion || form.values.trigger);

  const finish = (): void => {
    form.clear();
    closeDialog();
  };
  const askAmount = (takes: string[], source?: Choice): void => {
    const given = { ...form.values, source: source?.value };
    openDialog(<GainAmountDialog verb={props.verb} given={given} source={source} takes={takes} onDone={finish} />);
  };
  const draw = (source: Choice): JSX.Element => {
    const { value, label, help, takes, barred } = source;
    if (takes) {
      return (
        <Tile key={value} label={`${label}…`} help={help} terms={{ barred }} onTap={() => askAmount(takes, source)} />
      );
    }
    const give = (): Promise<void> => form.submit({ source: value }, source);
    const terms = isTrigger ? source : { barred };
    return <Tile key={value} label={label} help={help} terms={terms} awaitsOdds={isTrigger} onTap={give} />;
  };
  return (
    <FormDialog
      form={form}
      name={isStress ? 'Stress' : 'Relief'}
      shown={[...shown, 'primal', 'celestial']}
      submit={null}
      isWide
    >
      <Recipients form={form} />
      <div class="wrap">
        {isStress && <Triggers form={form} />}
        <Chip isOn={form.values.sustained === true} onTap={() => form.change({ sustained: !form.values.sustained })}>
          Every day
        </Chip>
      </div>
      <small class="gain-help">
        {isTrigger && form.param('trigger')?.help} {form.values.sustained === true && form.param('sustained')?.help}
      </small>
      <div class="tiles" data-param="source">
        {sources.map(draw)}
        <Tile label="Something else…" help="You say how much." onTap={() => askAmount([energy])} />
      </div>
      {isStress && (
        <Fold name="Who is to blame">
          <FormField form={form} name="cause" label="A rampage turns on" />
        </Fold>
      )}
      <button type="button" onClick={() => setEnergy(isStress ? 'celestial' : 'primal')}>
        {isStress ? 'Give relief instead' : 'Give stress instead'}
      </button>
    </FormDialog>
  );
}

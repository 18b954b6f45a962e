import type { JSX } from 'preact';
import type { Values } from '../api/types';
import { namesIn, namesOf, partyOf } from '../gm/cast';
import { FormChips } from '../gm/FormChips';
import { PartyField } from '../gm/PartyField';
import { useTable } from '../live/table';
import { FormDialog } from '../offers/FormDialog';
import { requiring } from '../offers/requiring';
import type { Form, VerbProps } from '../offers/useForm';
import { useForm } from '../offers/useForm';
import { openDialog } from '../parts/dialogs';
import { Fold } from '../parts/Fold';
import { Section } from '../parts/Section';
import { AwardFields } from './AwardFields';
import { amountsText, sessionOutlook, setFor, setsOf, withSet } from './awards';
import { RecapDialog } from './RecapDialog';

const recap = { verb: 'recap', given: {} };
/** More characters than this are folded away, or they would push the awards off a phone. */
const mostInSight = 8;

/** The end of a session on one screen: who took part, what they get, and what comes back to them. */
export function SessionDialog(props: VerbProps): JSX.Element {
  const table = useTable();
  const signedIn = table.cast.filter((who) => who.signed_in);
  const usual = { who: namesOf(signedIn.length > 0 ? signedIn : partyOf(table.cast)) };
  const whole = useForm(props, { usual, onDone: () => openDialog(<RecapDialog {...recap} />) });
  const sets = (whole.values.keys ?? []) as Values[];
  const recoveries = whole.param('recovery')?.choices ?? [];
  const recovery = recoveries.find((choice) => choice.value === whole.values.recovery) ?? recoveries[0];
  const form: Form = {
    ...requiring(whole, 'who'),
    values: { ...whole.values, recovery: recovery?.value },
    change: (changed) => whole.change(changed.who ? { ...changed, keys: setsOf(sets, namesIn(changed)) } : changed),
  };
  const fields = form.param('keys')?.fields ?? [];
  const award = (who?: string): JSX.Element => (
    <AwardFields
      fields={fields}
      keys={setFor(sets, who)}
      whose={who}
      onChange={(keys) => form.change({ keys: withSet(sets, who, keys) })}
    />
  );
  const extras = (who: string): JSX.Element => (
    <Fold key={who} name={[`Extra for ${who}`, amountsText(fields, setFor(sets, who))].filter(Boolean).join(': ')}>
      {award(who)}
    </Fold>
  );
  const names = namesIn(form.values);
  const isCrowd = partyOf(table.cast).length > mostInSight || signedIn.length > mostInSight;
  const isAsSignedIn = signedIn.length > 0 && names.join() === usual.who.join();
  const party = <PartyField form={form} name="who" label="Who took part" />;
  const allExtras = <div>{names.map(extras)}</div>;
  const isFightOn = table.cast.some((who) => names.includes(who.name) && table.fightOf(who));
  return (
    <FormDialog
      form={form}
      name={table.labelOf(props.verb)}
      shown={['who', 'keys', 'recovery']}
      outlook={sessionOutlook(fields, sets)}
    >
      {isFightOn && <p class="warning">A fight is still on. Ending the session does not end it.</p>}
      {isCrowd ? (
        <Fold name={`Who took part: ${names.length}${isAsSignedIn ? ', as signed in' : ''}`}>{party}</Fold>
      ) : (
        party
      )}
      <Section name="Each of them gets">{award()}</Section>
      {isCrowd ? <Fold name="Extras for some">{allExtras}</Fold> : allExtras}
      {recoveries.length > 1 && <FormChips form={form} name="recovery" help={recovery?.help} />}
    </FormDialog>
  );
}

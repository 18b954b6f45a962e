import type { JSX } from 'preact';
import { useTable } from '../../live/table';
import { chosenIn, withoutChoices } from '../../offers/choices';
import { FormField } from '../../offers/FormField';
import { FormFlags } from '../../offers/FormFlags';
import type { Form } from '../../offers/useForm';
import { Chip } from '../../parts/Chip';
import { WordRow } from './WordRow';

export const detailParams = ['from', 'called', 'range', 'cover', 'fire', 'also', 'reload'];

/** An attack's side, range, cover and fire mode. A row is shown only if one of the attacker's weapons uses it. */
export function AttackDetails({ form }: { form: Form }): JSX.Element {
  const weapons = form.param('with')?.choices ?? [];
  const isOfUse = (name: string): boolean =>
    Boolean(form.values[name]) || weapons.some((weapon) => weapon.takes?.includes(name));
  const spreads = (mode: unknown): boolean =>
    form.param('fire')?.choices?.some(({ value, takes }) => value === mode && takes?.includes('also')) === true;
  const isCalled = typeof form.values.called === 'string';
  const setFire = (fire: string | undefined): void => form.change(spreads(fire) ? { fire } : { fire, also: undefined });
  const target = useTable().find(form.values.target);
  const hasCover = target?.statuses?.some(({ kind }) => kind === 'cover');
  const meanings = detailParams.map((name) => chosenIn(form, name)?.help);
  return (
    <div class="particulars">
      <WordRow form={form} name="from" heading="From">
        <Chip isOn={isCalled} onTap={() => form.change({ called: isCalled ? undefined : 'a weak spot' })}>
          Called shot
        </Chip>
      </WordRow>
      {isCalled && <FormField form={form} name="called" label="The spot" />}
      {isOfUse('range') && <WordRow form={form} name="range" heading="Range" />}
      {isOfUse('cover') && <WordRow form={form} name="cover" heading="Cover" except={hasCover ? undefined : 'none'} />}
      {isOfUse('fire') && <WordRow form={form} name="fire" heading="Fire" onChange={setFire} />}
      {spreads(form.values.fire) && <FormField form={withoutChoices(form, [form.values.who])} name="also" />}
      {isOfUse('reload') && <FormFlags form={form} names={['reload']} />}
      {meanings.some(Boolean) && <small>{meanings.filter(Boolean).join(' ')}</small>}
    </div>
  );
}

import './trade.css';
import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import { othersIn } from '../../../offers/choices';
import { FormDialog } from '../../../offers/FormDialog';
import { FormFlags } from '../../../offers/FormFlags';
import type { Amount } from '../../../offers/fields/AmountsControl';
import { CharacterControl } from '../../../offers/fields/CharacterControl';
import { WordAdder } from '../../../offers/fields/WordAdder';
import { UnsettledField } from '../../../offers/UnsettledField';
import { useForm, type VerbProps } from '../../../offers/useForm';
import { Section } from '../../../parts/Section';
import { debtsOf, goodsIn, knownStoresOf, storesOf } from '../stores/holdings';
import { Pile } from './Pile';
import { withGoods } from './piles';

const shown = ['who', 'target', 'give', 'get', 'credit', 'settle'];

/** A trade: the other party, and then a pile for each side. */
export function TradeDialog(props: VerbProps): JSX.Element {
  const form = useForm(props);
  const { who, target, credit, settle } = form.values;
  const give = (form.values.give ?? []) as Amount[];
  const get = (form.values.get ?? []) as Amount[];
  const own = useSheet(who);
  const theirs = useSheet(target);
  const theirStores = theirs ? storesOf(theirs) : knownStoresOf(own).filter((store) => store.owner === target);
  const owes = debtsOf(own).some((debt) => debt.owes && debt.other === target);
  const party = form.param('target');
  const setPile = (name: string, pile: Amount[]): void => form.change({ [name]: pile.length > 0 ? pile : undefined });

  // Empty piles are a trade that is not yet made up, and no mistake.
  const isBlank = give.length + get.length === 0 && !settle;
  const debtor = give.length > 0 ? target : who;
  const terms = [
    `${target} must agree.`,
    settle && `It settles all that ${who} owes.`,
    credit && `${debtor} will owe for it.`,
  ];
  return (
    <FormDialog
      form={isBlank ? { ...form, mistake: undefined } : form}
      name={props.given.target ? `Trade with ${target}` : undefined}
      shown={shown}
      submit="Offer the trade"
      outlook={isBlank ? 'Tap goods to move them into a pile.' : terms.filter(Boolean).join(' ')}
    >
      <UnsettledField form={form} name="who" />
      {party && !props.given.target && (
        <Section name="With whom">
          <CharacterControl
            param={{ ...party, choices: othersIn(form, 'target') }}
            value={target as string | undefined}
            onChange={(other) => form.change({ target: other, get: undefined, settle: undefined })}
          />
        </Section>
      )}
      {Boolean(who && target) && (
        <>
          <div class="tw-piles">
            <Pile
              name="give"
              owner={String(who)}
              shelf={goodsIn(storesOf(own))}
              bare="Nothing is in store."
              pile={give}
              onChange={(pile) => setPile('give', pile)}
            />
            <Pile
              name="get"
              owner={String(target)}
              shelf={goodsIn(theirStores)}
              bare={theirs ? 'Nothing is in store.' : 'You have been shown no goods. Ask by name below.'}
              pile={get}
              onChange={(pile) => setPile('get', pile)}
            />
          </div>
          <FormFlags form={form} names={owes ? ['credit', 'settle'] : ['credit']} />
          {!theirs && (
            <Section name="Ask for goods by name">
              <WordAdder name="what you ask for" onAdd={(name) => setPile('get', withGoods(get, name.toLowerCase()))} />
            </Section>
          )}
        </>
      )}
    </FormDialog>
  );
}

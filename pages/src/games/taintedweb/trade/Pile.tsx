import type { JSX } from 'preact';
import type { Amount } from '../../../offers/fields/AmountsControl';
import { Chip } from '../../../parts/Chip';
import { CrossButton } from '../../../parts/CrossButton';
import { Stepper } from '../../../parts/Stepper';
import { title } from '../../../parts/words';
import type { Goods } from '../stores/holdings';
import { withGoods, withoutGoods } from './piles';

interface Props {
  /** The parameter that it fills. */
  name: string;
  owner: string;
  /** What the owner is known to have. */
  shelf: Goods[];
  /** What is said of a shelf with nothing on it. */
  bare: string;
  pile: Amount[];
  onChange(pile: Amount[]): void;
}

/** One side of a trade: the owner's goods, over the pile that they are moved into. */
export function Pile({ name, owner, shelf, bare, pile, onChange }: Props): JSX.Element {
  return (
    <div class="tw-side" data-param={name}>
      <h3>From {owner}</h3>
      <div class="wrap">
        {shelf.map((goods) => {
          const isIn = pile.some((lot) => lot.value === goods.name);
          const move = (): void =>
            onChange(isIn ? withoutGoods(pile, goods.name) : withGoods(pile, goods.name, goods.size));
          return (
            <Chip key={goods.name} isOn={isIn} onTap={move}>
              {title(goods.name)} <small>{goods.size}</small>
            </Chip>
          );
        })}
        {shelf.length === 0 && <small>{bare}</small>}
      </div>
      <div class="tw-pile">
        {pile.map((lot, index) => (
          <div key={lot.value} class="tw-lot">
            <p class="grow">
              <b>{title(lot.value)}</b> <small>{lot.amount === undefined ? 'all of it' : 'sq\u00a0ft'}</small>
            </p>
            <CrossButton
              label={`Take back ${title(lot.value)}`}
              onTap={() => onChange(withoutGoods(pile, lot.value))}
            />
            <Stepper
              name={`${title(lot.value)} from ${owner}`}
              value={lot.amount}
              least={1}
              onChange={(amount) => onChange(pile.with(index, { ...lot, amount }))}
            />
          </div>
        ))}
        {pile.length === 0 && <small>Nothing</small>}
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Item } from '../../api/types';
import { RealDice } from '../../character/RealDice';
import { useTable } from '../../live/table';
import type { Character } from '../../live/useCharacter';
import { paramOf, useOffer } from '../../live/useOffer';
import { act, openVerb } from '../../offers/act';
import { Chip } from '../../parts/Chip';
import { CrossButton } from '../../parts/CrossButton';
import { headline } from '../../parts/chances';
import { costsText } from '../../parts/costs';
import { Stepper } from '../../parts/Stepper';
import { sentence, toggled } from '../../parts/words';

interface Props {
  character: Character;
  picks: Item[];
  /** Whether a third trait is still to be tapped. */
  wantsMore: boolean;
  /** Makes room for a third trait, while that can be done. */
  onMore?(): void;
  onDone(): void;
}

/** The dice that have been picked up from the sheet. */
export function DiceTray({ character, picks, wantsMore, onMore, onDone }: Props): JSX.Element {
  const table = useTable();
  const { check } = character.sheet;
  const [difficulty, setDifficulty] = useState<number>();
  const [flags, setFlags] = useState<string[]>([]);
  const pool = picks.map((item) => item.pick);
  const values = { who: character.name, pool, difficulty, ...Object.fromEntries(flags.map((flag) => [flag, true])) };
  const selection = { verb: 'roll', values };
  const { offer, isCurrent } = useOffer(selection, 'own');
  const problem = offer?.problem ?? offer?.barred?.text;
  const outlook = problem ? sentence(problem) : [offer?.odds?.dice, headline(offer?.odds)].filter(Boolean).join(': ');
  const openOptions = (): void => {
    openVerb(table, 'roll', values);
    onDone();
  };
  return (
    <fieldset class="tray" aria-label="The dice in hand">
      <div class="row">
        <p class="grow">
          <b>{picks.map((item) => item.name).join(' + ')}</b>
        </p>
        {onMore && (
          <button type="button" class="quiet" aria-label="+3rd trait" onClick={onMore}>
            +3rd
          </button>
        )}
        <button type="button" class="quiet" onClick={openOptions}>
          Options…
        </button>
        <CrossButton label="Put the dice down" onTap={onDone} />
      </div>
      <small class="tray-outlook">{wantsMore ? 'Tap the third trait.' : outlook}</small>
      <div class="wrap">
        {check?.flags?.map((flag) => (
          <Chip key={flag} isOn={flags.includes(flag)} onTap={() => setFlags(toggled(flags, flag))}>
            {(paramOf(offer, flag) ?? paramOf(table.verb('roll'), flag))?.label}
          </Chip>
        ))}
        <RealDice who={character.glance} />
      </div>
      <div class="row">
        <small>Difficulty</small>
        <Stepper
          name="difficulty"
          value={difficulty}
          usual={check?.difficulty}
          least={check?.easiest}
          most={check?.hardest}
          onChange={setDifficulty}
        />
        <button
          type="button"
          class="primary grow"
          onClick={() => act(table, selection, isCurrent ? offer : undefined, onDone)}
        >
          Roll <span class="cost">{costsText(offer?.cost)}</span>
        </button>
      </div>
    </fieldset>
  );
}

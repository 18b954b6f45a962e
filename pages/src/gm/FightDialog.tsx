import type { JSX } from 'preact';
import { useTable } from '../live/table';
import { useRemembered } from '../live/useRemembered';
import { FormDialog } from '../offers/FormDialog';
import { useForm, type VerbProps } from '../offers/useForm';
import { Fold } from '../parts/Fold';
import { CastPicker } from './CastPicker';
import { isAbsent, isHidden, namesIn } from './cast';
import { FighterPicker } from './FighterPicker';
import { needingFighters } from './needingFighters';
import { useFighters } from './useFighters';

/** One game names those who spring a surprise, and another those who suffer it. */
const surprisePurposes: Partial<Record<string, string>> = { surprise: 'Ambush', surprised: 'Surprised' };

/** Starts a fight. Those who have come, and are up and in sight, are picked already, unless several were named. */
export function FightDialog({ verb, given }: VerbProps): JSX.Element {
  const named = namesIn(given);
  const table = useTable();
  const surprise = table.verb(verb)?.params?.find(({ name }) => name in surprisePurposes);
  const key = surprise?.name ?? '';
  const fighters = useFighters(verb, given, (who) => {
    const isObvious = named.length < 2 && !who.down && !isHidden(who) && !isAbsent(who, table.cast);
    return isObvious || named.includes(who.name);
  });
  const [markedIDs = [], setMarked] = useRemembered<string[]>('surprise');
  const who = fighters.picked.map((fighter) => fighter.name);
  const marked = fighters.picked.filter(({ id }) => markedIDs.includes(id)).map(({ name }) => name);
  const onDone = (): void => {
    fighters.forget();
    setMarked(undefined);
  };
  const form = useForm({ verb, given: {} }, { usual: marked.length > 0 ? { who, [key]: marked } : { who }, onDone });
  return (
    <FormDialog
      form={needingFighters(form, who.length > 0)}
      shown={['who', key]}
      submit={who.length > 0 ? `Start a fight with ${who.length}` : undefined}
    >
      <FighterPicker fighters={fighters} />
      {surprise && fighters.isKnown && (
        <Fold name={surprise.label} startsOpen={marked.length > 0}>
          <p class="hint">{surprise.help}</p>
          <div class="stack" data-param={key}>
            <CastPicker
              cast={fighters.picked}
              picked={markedIDs}
              purpose={surprisePurposes[key]}
              onChange={setMarked}
            />
          </div>
        </Fold>
      )}
    </FormDialog>
  );
}

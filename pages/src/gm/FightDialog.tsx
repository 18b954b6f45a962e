import type { JSX } from 'preact';
import { useRemembered } from '../live/useRemembered';
import { FormDialog } from '../offers/FormDialog';
import { useForm, type VerbProps } from '../offers/useForm';
import { Fold } from '../parts/Fold';
import { CastPicker } from './CastPicker';
import { isHidden, namesIn } from './cast';
import { FighterPicker } from './FighterPicker';
import { needingFighters } from './needingFighters';
import { useFighters } from './useFighters';

/** Starts a fight. Those who are on their feet and in sight are picked already, unless several were named. */
export function FightDialog({ verb, given }: VerbProps): JSX.Element {
  const named = namesIn(given);
  const fighters = useFighters(verb, given, (who) => {
    const isObvious = named.length < 2 && !who.down && !isHidden(who);
    return isObvious || named.includes(who.name);
  });
  const [ambusherIDs = [], setAmbushers] = useRemembered<string[]>('ambushers');
  const who = fighters.picked.map((fighter) => fighter.name);
  const ambushers = fighters.picked.filter(({ id }) => ambusherIDs.includes(id)).map(({ name }) => name);
  const onDone = (): void => {
    fighters.forget();
    setAmbushers(undefined);
  };
  const form = useForm(
    { verb, given: {} },
    { usual: ambushers.length > 0 ? { who, surprise: ambushers } : { who }, onDone },
  );
  const surprise = form.param('surprise');
  return (
    <FormDialog
      form={needingFighters(form, who.length > 0)}
      shown={['who', 'surprise']}
      submit={who.length > 0 ? `Start a fight with ${who.length}` : undefined}
    >
      <FighterPicker fighters={fighters} />
      {surprise && fighters.isKnown && (
        <Fold name={surprise.label} startsOpen={ambushers.length > 0}>
          <p class="hint">{surprise.help}</p>
          <div class="stack" data-param="surprise">
            <CastPicker cast={fighters.picked} picked={ambusherIDs} purpose="Ambush" onChange={setAmbushers} />
          </div>
        </Fold>
      )}
    </FormDialog>
  );
}

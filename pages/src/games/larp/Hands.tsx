import type { JSX } from 'preact';
import type { Answering } from '../../questions/useAnswering';
import { Hand, isSign } from './Hand';
import { Throws } from './Throws';

/** A sealed throw: rock, paper and scissors. */
export function Hands({ answering }: { answering: Answering }): JSX.Element {
  return <Throws answering={answering} pictureOf={(word) => isSign(word) && <Hand sign={word} />} />;
}

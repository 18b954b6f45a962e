import type { JSX } from 'preact';
import { useSheet } from '../../../chronicle/useSheet';
import { namesOf } from '../../../gm/cast';
import { useTable } from '../../../live/table';
import { Section } from '../../../parts/Section';
import { listOf } from '../../../parts/words';
import { membersOf } from './members';
import { PackTools } from './PackTools';
import { totemOf } from './totem';

/** One pack in the GM's list. */
export function PackRow({ pack }: { pack: string }): JSX.Element {
  const members = membersOf(useTable().cast, pack);
  const sheet = useSheet(members[0]?.id);
  const totem = totemOf(sheet);
  return (
    <Section name={pack}>
      <p>
        {listOf(namesOf(members))}. {sheet && `Totem: ${totem?.name ?? 'none'}.`}{' '}
        {totem?.isSuspended && 'The ban is broken.'}
      </p>
      <PackTools pack={pack} totem={totem} />
    </Section>
  );
}

import type { Change, Fighter, Glance, Schemas, View } from '../api/types';

/** Lists the fighters in their order, and then everyone else. */
export function castOf(view: View): Fighter[] {
  const fighters = (view.fights ?? []).flatMap((fight) => fight.order ?? []);
  return [...fighters, ...(view.others ?? [])];
}

/** Returns what a view becomes by a change. */
export function applyChange(view: View, change: Change): View {
  const glances = new Map<string, Glance>();
  for (const { go: _go, initiative: _initiative, ...glance } of castOf(view)) {
    glances.set(glance.id, glance);
  }
  for (const glance of change.characters ?? []) {
    glances.set(glance.id, glance);
  }
  const fill = ({ id, go, initiative }: Schemas['Place']): Fighter[] => {
    const glance = glances.get(id);
    return glance ? [{ ...glance, go, initiative }] : [];
  };
  const lineups: Schemas['Lineup'][] = change.fights ?? view.fights ?? [];
  const others = change.others ?? view.others?.map((glance) => glance.id) ?? [];
  return {
    ...view,
    name: change.name ?? view.name,
    facts: change.facts ?? view.facts,
    plays: change.plays ?? view.plays,
    pending: change.pending ?? view.pending,
    requests: change.requests ?? view.requests,
    scenes: change.scenes ?? view.scenes,
    fights: lineups.map((lineup) => ({ ...lineup, order: (lineup.order ?? []).flatMap(fill) })),
    others: others.flatMap((id) => fill({ id })),
  };
}

// A boost is an answer given ahead, and a form may have others beside it.
import type { Values } from '../../api/types';

export function boostOf(answers: Values | undefined, name: string): number {
  return answers?.who === name ? Number(answers.primal ?? 0) : 0;
}

export function withBoost(answers: Values | undefined, name: string, primal: number): Values | undefined {
  const { who, primal: _primal, ...others } = answers ?? {};
  if (primal > 0) {
    // Answers that were for someone else must not become this character's.
    return { ...(who === name ? others : {}), who: name, primal: String(primal) };
  }
  return Object.keys(others).length > 0 ? { ...others, who } : undefined;
}

import { percent } from '../parts/words';

export interface Cell {
  dice: number;
  difficulty: number;
}

const steps: Partial<Record<string, Cell>> = {
  ArrowUp: { dice: -1, difficulty: 0 },
  ArrowDown: { dice: 1, difficulty: 0 },
  ArrowLeft: { dice: 0, difficulty: -1 },
  ArrowRight: { dice: 0, difficulty: 1 },
};

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.dice === b.dice && a.difficulty === b.difficulty;
}

/** Finds the cell that an arrow key leads to. There is none past an edge, or for any other key. */
export function cellAfter(key: string, from: Cell, cells: Cell[]): Cell | undefined {
  const step = steps[key];
  const to = step && { dice: from.dice + step.dice, difficulty: from.difficulty + step.difficulty };
  return to && cells.find((cell) => isSameCell(cell, to));
}

/** A cell has room for three digits, and only a certainty is 100. */
export function cellText(p: number): string {
  return percent(p).replace(/[>%]/g, '');
}

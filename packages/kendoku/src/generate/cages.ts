import type { Random } from '@p/puzzle';
import { type Cage, neighbours, type Solution } from '../puzzle.ts';

const CAGE_SIZES = [2, 2, 2, 2, 2, 3, 3, 3, 3, 4];
const LARGEST_CAGE = 5;

/** Cuts the cells into connected cages, and gives each a clue that the solution meets. */
export function randomCages(cells: number[], solution: Solution, random: Random): Cage[] {
  const size = Math.sqrt(solution.length);
  const free = new Set(random.shuffled(cells));
  const groups: number[][] = [];
  for (const first of free) {
    const group = [first];
    free.delete(first);
    for (const wanted = random.pick(CAGE_SIZES); group.length < wanted;) {
      const border = group
        .flatMap((cell) => neighbours(cell, size))
        .filter((cell) => free.has(cell));
      if (border.length === 0) break;
      group.push(random.pick(border));
      free.delete(group.at(-1)!);
    }
    // A cell that is left alone would be a given, so it joins a neighbour if one has room.
    const touches = (other: number[]): boolean =>
      other.length < LARGEST_CAGE && neighbours(first, size).some((cell) => other.includes(cell));
    const host = group.length === 1 ? groups.find(touches) : undefined;
    if (host) host.push(first);
    else groups.push(group);
  }
  return groups.map((group) => withClue(group, solution, random));
}

function withClue(cells: number[], solution: Solution, random: Random): Cage {
  const digits = cells.map((cell) => solution[cell]!);
  const [low, high] = [Math.min(...digits), Math.max(...digits)];
  if (cells.length === 1) return { cells, operator: ' ', target: high };
  const clues: Omit<Cage, 'cells'>[] = [
    { operator: '+', target: digits.reduce((a, b) => a + b) },
    { operator: '*', target: digits.reduce((a, b) => a * b) },
  ];
  // Five cells can make one sum in thousands of ways, which tells a person nothing.
  if (cells.length === LARGEST_CAGE) clues.shift();
  // Larger cages can only add or multiply, so pairs lean to the other two, to even out the mix.
  const twice = (clue: Omit<Cage, 'cells'>): number => clues.push(clue, clue);
  if (cells.length === 2) twice({ operator: '-', target: high - low });
  if (cells.length === 2 && high % low === 0) twice({ operator: '/', target: high / low });
  return { cells, ...random.pick(clues) };
}

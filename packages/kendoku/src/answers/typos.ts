// A puzzle with no solution has usually had one clue mistyped. Each clue is left out in turn, and if
// the rest can then be solved, that solution says what the clue might have been.
import { clueText, describeCage } from '../model/clues.ts';
import { ARITHMETIC, type Cage, type Puzzle, type Solution, toTarget } from '../model/puzzle.ts';
import { resultsOf } from '../model/rules.ts';
import { failsAlone, Solver } from '../solver/solver.ts';

/** Decisions times cells, for all clues together. About two seconds at worst. */
const EFFORT = 1_500_000;
const MAX_NAMED = 5;

export function whyUnsolvable(puzzle: Puzzle): string {
  const { size, cages } = puzzle;
  const impossible = cages.filter((cage) => failsAlone(cage, size));
  const solver = new Solver();
  const suspects = impossible.length > 0 ? impossible.slice(0, 1) : cages;
  const maxDecisions = Math.ceil(EFFORT / (size * size) / cages.length);
  let isCutShort = false;
  const typos = suspects.flatMap((cage) => {
    const outcome = solver.search(
      { size, cages: cages.filter((other) => other !== cage) },
      { limit: 1, maxDecisions },
    );
    isCutShort ||= outcome.isCutShort;
    return outcome.solutions.map((solution) => ({ cage, corrected: correctedBy(cage, solution) }));
  });

  if (impossible[0]) {
    const correction = typos[0] ? ` With ${clueText(typos[0].corrected)} there is a solution.` : '';
    return `No digits from 1 to ${size} fit ${describeCage(impossible[0], size)}.${correction}`;
  }
  const opening = 'No cage is plainly impossible, but no grid meets all the clues at once.';
  if (typos.length === 0) {
    return `${opening} ${isCutShort ? 'A short search found no single typo.' : 'More than one clue is wrong.'}`;
  }
  const lines = typos
    .sort((a, b) => typoDistance(a.cage, a.corrected) - typoDistance(b.cage, b.corrected))
    .map(({ cage, corrected }) => `  ${describeCage(cage, size)} could be ${clueText(corrected)}`);
  const more = lines.length > MAX_NAMED ? [`  and ${lines.length - MAX_NAMED} more`] : [];
  return [
    `${opening} Any one of these would give it a solution:`,
    ...lines.slice(0, MAX_NAMED),
    ...more,
  ].join('\n');
}

/** The clue that the solution meets, and that is most like the cage's own. */
function correctedBy(cage: Cage, solution: Solution): Cage {
  const results = resultsOf(cage.cells.map((cell) => solution[cell]!));
  if (cage.cells.length === 1) return { ...cage, target: toTarget(results['+']!) };
  return ARITHMETIC.flatMap((operator) => {
    const result = results[operator];
    return result === undefined ? [] : { ...cage, operator, target: toTarget(result) };
  }).sort((a, b) => typoDistance(cage, a) - typoDistance(cage, b))[0]!;
}

/** The characters that differ, and then how far the targets are apart. */
function typoDistance(typed: Cage, meant: Cage): number {
  const [a, b] = [typed, meant].map(({ target }) => [...String(target)].reverse()) as [
    string[],
    string[],
  ];
  const digits = (a.length > b.length ? a : b).filter((_, at) => a[at] !== b[at]).length;
  const gap = Math.abs(Number(typed.target) - Number(meant.target));
  return digits + Number(typed.operator !== meant.operator) + (1 - 1 / (1 + gap) || 0);
}

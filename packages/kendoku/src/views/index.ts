import { resolveOptions } from '@p/puzzle';
import { readEntries } from './entries.ts';
import { type KendokuOptions, options } from '../options.ts';
import { type Placement, type Puzzle, toNestedArray } from '../model/puzzle.ts';
import { readPuzzles } from '../read/index.ts';
import { encodeKeen } from './keen.ts';
import { firstSolutions } from '../solve.ts';
import { Solver } from '../solver/solver.ts';
import { booklet } from './booklet.ts';
import { hint, rating, steps, taskOf } from './help.ts';
import { drawPicture } from './picture.ts';
import { report } from './report.ts';
import { drawSheet } from './svg.ts';

type View = (input: string, given?: KendokuOptions) => string;

export const views = {
  report,
  picture: viewOf(picture),
  steps: viewOf((puzzles) => puzzles.map(steps).join('\n\n')),
  hint: viewOf((puzzles, entries) =>
    puzzles.map((puzzle) => hint(puzzle, entries ?? [])).join('\n\n'),
  ),
  rating: viewOf((puzzles) => {
    const solver = new Solver();
    return puzzles.map((puzzle) => rating(taskOf(puzzle, [], solver))).join('\n');
  }),
  booklet: viewOf(booklet),
  svg: viewOf((puzzles) => drawSheet(puzzles)),
  'svg-solved': viewOf((puzzles) => drawSheet(puzzles, firstSolutions(puzzles))),
  keen: viewOf((puzzles) => puzzles.map(encodeKeen).join('\n')),
  json: viewOf(json),
};

function viewOf(show: (puzzles: Puzzle[], entries?: Placement[]) => string): View {
  return (input, given) => {
    const [puzzles, { entries }] = [readPuzzles(input, given), resolveOptions(options, given)];
    return show(puzzles, entries.trim() === '' ? undefined : readEntries(entries, puzzles));
  };
}

function picture(puzzles: Puzzle[], entries?: Placement[]): string {
  if (entries) {
    const digits: number[] = [];
    for (const { cell, digit } of entries) digits[cell] = digit;
    return drawPicture(puzzles[0]!, digits);
  }
  const solutions = firstSolutions(puzzles);
  return puzzles.map((puzzle, index) => drawPicture(puzzle, solutions[index])).join('\n\n');
}

function json(puzzles: Puzzle[]): string {
  // JSON.stringify refuses a bigint.
  const arrays = puzzles.map(toNestedArray).map((cages) => {
    const lines = cages.map(([[target, operator], ...cells]) => {
      const entries = [`${target}, "${operator}"`, ...cells.map((cell) => cell.join(', '))];
      return `  [[${entries.join('], [')}]]`;
    });
    return `[\n${lines.join(',\n')}\n]`;
  });
  return arrays.length === 1 ? arrays[0]! : `[${arrays.join(', ')}]`;
}

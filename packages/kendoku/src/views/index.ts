import { InputError } from '@p/io';
import { encodeKeen } from '../keen.ts';
import { toNestedArray } from '../puzzle.ts';
import { readPuzzles } from '../read/index.ts';
import { firstSolutions } from '../solve.ts';
import { drawPicture } from './picture.ts';
import { report } from './report.ts';
import { drawSheet } from './svg.ts';

export const views = {
  report,
  picture(input: string): string {
    const puzzles = readPuzzles(input);
    const solutions = firstSolutions(puzzles);
    return puzzles.map((puzzle, index) => drawPicture(puzzle, solutions[index])).join('\n\n');
  },
  svg: (input: string): string => drawSheet(readPuzzles(input)),
  'svg-solved'(input: string): string {
    const puzzles = readPuzzles(input);
    return drawSheet(puzzles, firstSolutions(puzzles));
  },
  keen: (input: string): string => readPuzzles(input).map(encodeKeen).join('\n'),
  json,
};

function json(input: string): string {
  const puzzles = readPuzzles(input);
  if (puzzles.length > 1) {
    throw new InputError(`the JSON format holds one puzzle, and this input has ${puzzles.length}`);
  }
  // JSON.stringify refuses a bigint.
  const cages = toNestedArray(puzzles[0]!).map(([[target, operator], ...cells]) => {
    const entries = [`${target}, "${operator}"`, ...cells.map((cell) => cell.join(', '))];
    return `  [[${entries.join('], [')}]]`;
  });
  return `[\n${cages.join(',\n')}\n]`;
}

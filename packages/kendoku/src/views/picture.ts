import { NO_SOLUTION } from '../answers/index.ts';
import { cageIndexes, type Puzzle, type Solution } from '../model/puzzle.ts';
import { captionsOf } from './captions.ts';

const TERMINAL_WIDTH = 80;
/** Where walls meet, by their directions: up 1, right 2, down 4, left 8. */
const JUNCTIONS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** The cages in box-drawing characters, with each clue above its cell's digit. */
export function drawPicture(puzzle: Puzzle, solution: Solution | undefined): string {
  const { size } = puzzle;
  const room = Math.max(2, Math.floor((TERMINAL_WIDTH - 1) / size) - 1);
  const { corners, notes } = captionsOf(puzzle, room);
  const width = Math.max(
    Math.min(5, room),
    ...Array.from(corners.values(), ({ length }) => length),
  );
  const cageAt = cageIndexes(puzzle);
  const cageOf = (row: number, column: number): number | undefined =>
    column >= 0 && column < size ? cageAt[row * size + column] : undefined;
  const wallAbove = (row: number, column: number): boolean =>
    cageOf(row - 1, column) !== cageOf(row, column);
  const wallLeft = (row: number, column: number): boolean =>
    cageOf(row, column - 1) !== cageOf(row, column);

  const line = (piece: (column: number) => string): string =>
    Array.from({ length: size + 1 }, (_, column) => piece(column))
      .join('')
      .trimEnd();
  const border = (row: number): string =>
    line((column) => {
      const right = wallAbove(row, column);
      const arms = [
        wallLeft(row - 1, column),
        right,
        wallLeft(row, column),
        wallAbove(row, column - 1),
      ];
      const junction = arms.reduce((bits, arm, index) => bits | (Number(arm) << index), 0);
      return JUNCTIONS.charAt(junction) + (right ? '─' : ' ').repeat(width);
    });
  const contents = (row: number, textOf: (cell: number) => string): string =>
    line((column) => {
      const text = column < size ? textOf(row * size + column) : '';
      return (wallLeft(row, column) ? '│' : ' ') + text.padEnd(width);
    });

  const rows = Array.from({ length: size }, (_, row) => [
    border(row),
    contents(row, (cell) => corners.get(cell) ?? ''),
    contents(row, (cell) => String(solution?.[cell] ?? '').padStart((width >> 1) + 1)),
  ]);
  return [...rows.flat(), border(size), ...notes, ...(solution ? [] : [NO_SOLUTION])].join('\n');
}

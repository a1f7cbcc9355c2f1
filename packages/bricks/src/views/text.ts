import type { BricksOptions } from '../options.ts';
import { countKinds, flippedIn, KINDS, planOf, type Square, squareRows } from './plan.ts';

/** The character that looks like each pattern. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const STACK = 64;

/** A character a brick. A character has no room for a mark, so changes get a second picture. */
export function picture(input: string, given?: BricksOptions): string {
  const plan = planOf(input, given);
  const draw = (character: (square: Square) => string): string =>
    Array.from(squareRows(plan), (squares) => squares.map(character).join('').trimEnd()).join('\n');
  const bricks = draw(({ pattern }) => QUADRANTS.charAt(pattern));
  if (plan.noCover) return `${bricks}\n\n${plan.noCover}`;
  let changed = 0;
  for (const squares of squareRows(plan)) changed += flippedIn(squares).length;
  if (changed === 0) return bricks;
  const marks = draw(({ pattern, flipped }) =>
    flipped ? QUADRANTS.charAt(flipped) : pattern ? '·' : ' ',
  );
  return `${bricks}\n\nChanged cells (${changed}), among the unchanged bricks (·):\n${marks}`;
}

/** The bricks to bring, also in stacks. */
export function materials(input: string, given?: BricksOptions): string {
  const plan = planOf(input, given);
  if (plan.noCover) return plan.noCover;
  const counts = { ...countKinds(plan), total: plan.bricks };
  const width = String(plan.bricks).length;
  return [...KINDS, 'total' as const]
    .map((kind) => {
      const count = counts[kind];
      const line = `${kind.padEnd(6)}  ${String(count).padStart(width)}`;
      if (kind === 'total') return line;
      const stacks = Math.floor(count / STACK);
      return `${line}  (${stacks} stack${stacks === 1 ? '' : 's'} of ${STACK} + ${count % STACK})`;
    })
    .join('\n');
}

/** The cells that `smooth`, or else `nearest`, flips, as `row,column` of the input from 1, in reading order. */
export function changes(input: string, given?: BricksOptions): string {
  const plan = planOf(input, given?.smooth ? given : { ...given, nearest: true });
  return Array.from(squareRows(plan), (squares) =>
    flippedIn(squares)
      .sort((a, b) => a.row - b.row)
      .map(({ row, column }) => `${row + 1},${column + 1 - plan.margin}`)
      .join('\n'),
  )
    .filter((lines) => lines !== '')
    .join('\n');
}

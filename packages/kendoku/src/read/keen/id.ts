// Game IDs of Keen, from Simon Tatham's puzzle collection: `<size>:<walls>,<clues>`.
// A gap lies between two neighbouring cells: first each row's, then each column's, then one more
// that is always a wall. A letter is that many open gaps and then a wall, `_` is a bare wall, and
// a number repeats the symbol before it. Clues follow the cages' first cells in reading order.
import { expectedAt, InputError, inputErrorAt } from '@p/io';
import { describeCage } from '../../model/clues.ts';
import {
  type Cage,
  cageIndexes,
  connectedPieces,
  MAX_SIZE,
  type Operator,
  type Puzzle,
  sizeLimitMessage,
} from '../../model/puzzle.ts';
import { readTarget } from '../numbers.ts';

const OPERATOR_OF: Record<string, Operator | undefined> = { a: '+', m: '*', s: '-', d: '/' };
const LETTER_OF: Record<Operator, string | undefined> = {
  '+': 'a',
  '*': 'm',
  '-': 's',
  '/': 'd',
  ' ': 'a',
  '?': undefined,
};
const UNDERSCORE = 0x5f;
const BEFORE_A = 0x60;
const ZERO = 0x30;
/** Keen reads `y` as 25 open gaps with no wall after them. */
const Y_RUN = 25;
/** Keen keeps the operator in the bits above these. */
const TARGET_LIMIT = 2 ** 29;

/** Reads the ID that fills `text` from `start` to `end`. */
export function decodeKeen(text: string, start: number, end: number): Puzzle {
  const sizeEnd = digitsEnd(text, start);
  const size = Number(text.slice(start, sizeEnd));
  if (sizeEnd === start || size < 1) {
    throw expectedAt(text, start, 'a Keen ID, such as 4:_a_7a4_a3,…');
  }
  if (size > MAX_SIZE) throw inputErrorAt(text, start, sizeLimitMessage(size));
  const settings =
    text[sizeEnd] === ':' ? '' : /^(d[enhxu])?m?/.exec(text.slice(sizeEnd, sizeEnd + 3))![0];
  const colon = sizeEnd + settings.length;
  if (text[colon] === '#') {
    const message =
      "this is a seed for Keen's generator and holds no puzzle; copy the game ID instead";
    throw inputErrorAt(text, colon, message);
  }
  if (text[colon] !== ':') throw expectedAt(text, colon, '":" after the size');

  const leaders: number[] = [];
  for (let cell = 0; cell < size * size; cell++) leaders.push(cell);
  let at = readWalls(text, colon + 1, size, leaders) + 1;
  const cages = cagesOf(leaders);
  for (const cage of cages) {
    const operator = at < end ? OPERATOR_OF[text[at]!] : undefined;
    if (!operator) {
      const which = `clue ${cages.indexOf(cage) + 1} of ${cages.length}`;
      throw expectedAt(text, at, `"a", "m", "s" or "d" to begin ${which}`);
    }
    if ((operator === '-' || operator === '/') && cage.cells.length !== 2) {
      const message = `"${text[at]}" needs a cage of 2 cells, and this one has ${cage.cells.length}`;
      throw inputErrorAt(text, at, message);
    }
    const targetEnd = digitsEnd(text, ++at);
    if (targetEnd === at) throw expectedAt(text, at, "the clue's target");
    cage.operator = operator;
    cage.target = readTarget(text, at, targetEnd);
    at = targetEnd;
  }
  if (at < end) throw expectedAt(text, at, `the end of the ID after its ${cages.length} clues`);
  return { size, cages };
}

/** Joins the cells at each open gap, and returns the offset of the comma. */
function readWalls(text: string, start: number, size: number, leaders: number[]): number {
  const gaps = 2 * size * (size - 1) + 1;
  let gap = 0;
  let at = start;
  while (text[at] !== ',') {
    const symbol = text.charCodeAt(at);
    const run = symbol === UNDERSCORE ? 0 : symbol - BEFORE_A;
    if (symbol !== UNDERSCORE && !(run >= 1 && run <= 26)) {
      throw expectedAt(text, at, '"_", a letter, or "," and the clues');
    }
    const next = digitsEnd(text, at + 1);
    let repeats = next > at + 1 ? Number(readTarget(text, at + 1, next)) : 1;
    do {
      if (gap + run >= gaps)
        throw inputErrorAt(
          text,
          at,
          `the walls run past the ${gaps} gaps of a ${size} x ${size} grid`,
        );
      for (let open = 0; open < run; open++, gap++) {
        const cell = cellBefore(gap, size);
        join(leaders, cell, cell + strideOf(gap, size));
      }
      if (run !== Y_RUN) gap++;
    } while (--repeats > 0);
    at = next;
  }
  if (gap === gaps) return at;
  throw inputErrorAt(text, at, `expected walls for ${gaps} gaps, found ${gap}`);
}

function cellBefore(gap: number, size: number): number {
  const line = (gap / (size - 1)) | 0;
  const position = gap - line * (size - 1);
  return line < size ? line * size + position : position * size + line - size;
}

function strideOf(gap: number, size: number): number {
  return gap < size * (size - 1) ? 1 : size;
}

/** Union-find in which a cage's leader is its first cell. */
function join(leaders: number[], first: number, second: number): void {
  while (leaders[first] !== first) first = leaders[first]!;
  while (leaders[second] !== second) second = leaders[second]!;
  leaders[Math.max(first, second)] = Math.min(first, second);
}

function cagesOf(leaders: number[]): Cage[] {
  const cages: Cage[] = [];
  const cageOf: Cage[] = [];
  for (let cell = 0; cell < leaders.length; cell++) {
    if (leaders[cell] === cell) {
      cages.push((cageOf[cell] = { target: 0, operator: '+', cells: [cell] }));
    } else (cageOf[cell] = cageOf[leaders[cell]!]!).cells.push(cell);
  }
  return cages;
}

function digitsEnd(text: string, start: number): number {
  let at = start;
  while (at < text.length && (text.charCodeAt(at) ^ ZERO) < 10) at++;
  return at;
}

/** The puzzle's ID. Throws an `InputError` that names the cage, if the format cannot express one. */
export function encodeKeen(puzzle: Puzzle): string {
  const { size, cages } = puzzle;
  const cageAt = cageIndexes(puzzle);
  const clues = [...new Set(cageAt)].map((index) => keenClue(cages[index]!, size));
  const gaps = Array.from({ length: 2 * size * (size - 1) }, (_, gap) => {
    const cell = cellBefore(gap, size);
    return cageAt[cell] === cageAt[cell + strideOf(gap, size)] ? '.' : '|';
  });
  const walls = gaps
    .join('')
    .split('|')
    .map(({ length }) => {
      const run = length % Y_RUN;
      return 'y'.repeat(length / Y_RUN) + String.fromCharCode(run ? BEFORE_A + run : UNDERSCORE);
    })
    .join('')
    .replace(/(.)\1{2,}/g, (repeated, symbol: string) => symbol + repeated.length);
  return `${size}:${walls},${clues.join('')}`;
}

function keenClue(cage: Cage, size: number): string {
  const { operator, target, cells } = cage;
  const refusal = (reason: string): InputError =>
    new InputError(`Keen cannot express ${describeCage(cage, size)}: ${reason}`);
  if (target >= TARGET_LIMIT) throw refusal('its target is 2^29 or more');
  const letter = LETTER_OF[cells.length === 1 ? ' ' : operator];
  if (!letter) throw refusal('its operator is hidden');
  if (connectedPieces(cells, size).length > 1) throw refusal('it is disconnected');
  if ('-/'.includes(operator) && cells.length > 2) throw refusal('it has more than two cells');
  return letter + String(target);
}

// Game IDs of Keen, from Simon Tatham's puzzle collection: `<size>:<walls>,<clues>`.
// A gap lies between two neighbouring cells: first each row's, then each column's, then one more
// that is always a wall. A letter is that many open gaps and then a wall, `_` is a bare wall, and
// a number repeats the symbol before it. Clues follow the cages' first cells in reading order.
import { describeCharacter } from '@p/io';
import {
  type Cage,
  MAX_SIZE,
  type Operator,
  type Puzzle,
  sizeLimitMessage,
} from '../../model/puzzle.ts';
import { targetOf } from '../draft.ts';
import { type Piece, Refusal } from '../refusal.ts';

const OPERATOR_OF: Record<string, Operator | undefined> = { a: '+', m: '*', s: '-', d: '/' };
const [UNDERSCORE, BEFORE_A, ZERO] = [0x5f, 0x60, 0x30];
const SHORT_NUMBER = 9;
/** Keen reads `y` as 25 open gaps with no wall after them. */
export const Y_RUN = 25;

const refusalAt = ({ offset }: Piece, at: number, message: string): Refusal =>
  new Refusal({ offset: offset + at }, message);
const expectedAt = (id: Piece, at: number, what: string): Refusal =>
  refusalAt(id, at, `expected ${what}, found ${describeCharacter(`${id.text}\n`, at)}`);

export function decodeKeen(id: Piece): Puzzle {
  const { text } = id;
  const sizeEnd = digitsEnd(text, 0);
  const size = Number(numberAt(id, 0, sizeEnd));
  if (size < 1) throw expectedAt(id, 0, 'a Keen ID, such as 4:_a_7a4_a3,…');
  if (size > MAX_SIZE) throw new Refusal(id, sizeLimitMessage(size));
  // Keen's settings may follow the size, as in `9dxm`.
  const colon = text[sizeEnd] === ':' ? sizeEnd : /^\d+(d[enhxu])?m?/.exec(text)![0].length;
  if (text[colon] === '#')
    throw refusalAt(id, colon, 'this is a seed and holds no puzzle; copy the game ID from Keen');
  if (text[colon] !== ':') throw expectedAt(id, colon, '":" after the size');

  const leaders: number[] = [];
  for (let cell = 0; cell < size * size; cell++) leaders.push(cell);
  let at = readWalls(id, colon + 1, size, leaders) + 1;
  const cages = cagesOf(leaders);
  for (const cage of cages) {
    const operator = OPERATOR_OF[text.charAt(at)];
    if (!operator) {
      const which = `clue ${cages.indexOf(cage) + 1} of ${cages.length}`;
      throw expectedAt(id, at, `"a", "m", "s" or "d" to begin ${which}`);
    }
    if ((operator === '-' || operator === '/') && cage.cells.length !== 2)
      throw refusalAt(id, at, `"${text[at]}" needs a cage of 2 cells, not ${cage.cells.length}`);
    const targetEnd = digitsEnd(text, ++at);
    if (targetEnd === at) throw expectedAt(id, at, "the clue's target");
    cage.operator = operator;
    cage.target = numberAt(id, at, (at = targetEnd));
  }
  if (at < text.length) throw expectedAt(id, at, `the end of the ID after ${cages.length} clues`);
  return { size, cages };
}

/** Joins the cells at each open gap, and returns the offset of the comma. */
function readWalls(id: Piece, start: number, size: number, leaders: number[]): number {
  const { text } = id;
  const gaps = 2 * size * (size - 1) + 1;
  let gap = 0;
  let at = start;
  while (text[at] !== ',') {
    const symbol = text.charCodeAt(at);
    const run = symbol === UNDERSCORE ? 0 : symbol - BEFORE_A;
    if (symbol !== UNDERSCORE && !(run >= 1 && run <= 26))
      throw expectedAt(id, at, '"_", a letter, or "," and the clues');
    const next = digitsEnd(text, at + 1);
    let repeats = next > at + 1 ? Number(numberAt(id, at + 1, next)) : 1;
    do {
      if (gap + run >= gaps) throw refusalAt(id, at, `the walls run past all ${gaps} gaps`);
      for (let open = 0; open < run; open++, gap++) {
        const cell = cellBefore(gap, size);
        join(leaders, cell, cell + strideOf(gap, size));
      }
      if (run !== Y_RUN) gap++;
    } while (--repeats > 0);
    at = next;
  }
  if (gap === gaps) return at;
  throw refusalAt(id, at, `expected walls for ${gaps} gaps, found ${gap}`);
}

export function cellBefore(gap: number, size: number): number {
  const line = (gap / (size - 1)) | 0;
  const position = gap - line * (size - 1);
  return line < size ? line * size + position : position * size + line - size;
}

export function strideOf(gap: number, size: number): number {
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
    if (leaders[cell] !== cell) (cageOf[cell] = cageOf[leaders[cell]!]!).cells.push(cell);
    else cages.push((cageOf[cell] = { target: 0, operator: '+', cells: [cell] }));
  }
  return cages;
}

/** A file may have a million IDs, so short numbers are read with no string in between. */
function numberAt({ text, offset }: Piece, start: number, end: number): Cage['target'] {
  if (end - start > SHORT_NUMBER)
    return targetOf({ text: text.slice(start, end), offset: offset + start });
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + text.charCodeAt(at) - ZERO;
  return value;
}

function digitsEnd(text: string, start: number): number {
  let at = start;
  while (at < text.length && (text.charCodeAt(at) ^ ZERO) < 10) at++;
  return at;
}

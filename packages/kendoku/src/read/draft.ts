// From what was written to a puzzle: the steps that all families share.
import type { Line } from '@p/io';
import { clueText, operatorSpelled, unsupportedOperator } from '../model/clues.ts';
import { findFaults, type Terms, toPuzzle } from '../model/faults.ts';
import { type NestedArray, type Puzzle, type Target, toTarget } from '../model/puzzle.ts';
import { ambiguous, type Piece, type Located, Refusal } from './refusal.ts';

export interface Reading {
  puzzle: Puzzle;
  /** How its cells were read, where the file does not say. */
  note?: string;
  /** The lines that were passed over as its title or its header. */
  titles?: Line[];
}

/** A clue as it was written. Its text is the target's digits. */
export interface WrittenClue extends Piece {
  sign: string | undefined;
}

/** The product of a whole grid of the largest size has 973 digits. */
const MAX_DIGITS = 1000;
const ALWAYS_EXACT_DIGITS = 15;

export function targetOf(digits: Piece): Target {
  const { text } = digits;
  if (text.length <= ALWAYS_EXACT_DIGITS) return Number(text);
  if (text.length <= MAX_DIGITS) return toTarget(BigInt(text));
  throw new Refusal(digits, `this number is past the limit of ${MAX_DIGITS} digits`);
}

/** The first entry of a cage. With no operator, one cell is a given and more are a hidden operator. */
export function clueEntry(clue: WrittenClue, cells: number): [Target, string] {
  const { sign = cells === 1 ? ' ' : '?' } = clue;
  const target = targetOf(clue);
  const operator = operatorSpelled(sign);
  const needsZero = target === 0 && (operator === '*' || (cells === 1 && operator !== '-'));
  const problem = needsZero
    ? 'this clue needs the digit 0, and puzzles with digits from 0 are not supported'
    : unsupportedOperator(sign);
  if (problem) throw new Refusal(clue, problem, 'integrity');
  return [target, operator];
}

/** Checks what should be a nested array. `places` has where each array in it was written. */
export function validate(data: unknown, places: Map<unknown, Located>, terms: Terms): Puzzle {
  const [fault] = findFaults(data, terms);
  if (!fault) return toPuzzle(data as NestedArray);
  if (fault.cage === undefined) throw new Refusal(undefined, fault.message, fault.check);
  const cage = (data as unknown[][])[fault.cage];
  const place = places.get(cage?.[fault.entry ?? -1]) ?? places.get(cage) ?? places.get(data);
  throw new Refusal(place, fault.message, fault.check);
}

/** Any square of numbers reads as givens, such as a solution or a piece of a broken puzzle. A real puzzle has more. */
export function hasLargerCage({ puzzle }: Reading): boolean {
  return puzzle.cages.some(({ cells }) => cells.length > 1);
}

/** The one puzzle among the results of several grammars, if there is any. Throws if two differ. */
export function agreedReading(results: (Reading | Refusal)[], doubt: string): Reading | undefined {
  const [first, ...others] = results.filter((result) => 'puzzle' in result);
  const keyOf = ({ puzzle }: Reading): string =>
    String(puzzle.cages.map((cage) => `${clueText(cage)} ${cage.cells.toSorted().join()}`).sort());
  if (others.some((other) => keyOf(other) !== keyOf(first!))) throw ambiguous(undefined, doubt);
  return first;
}

import { InputError, inputErrorAt } from '@p/io';
import { operatorSpelled, unsupportedOperator } from '../model/clues.ts';
import { type Fault, findFaults, type Terms, toPuzzle } from '../model/faults.ts';
import type { CellOrder } from '../options.ts';
import type { NestedArray, Puzzle, Target } from '../model/puzzle.ts';
import { readTarget } from './numbers.ts';

export interface Source {
  text: string;
  order: CellOrder;
}

export interface Reading {
  puzzle: Puzzle;
  /** How its cells were read, where the file does not say. */
  note?: string;
}

/** What a reader makes of a text, before it is validated. */
export interface Draft {
  data: unknown;
  /** Where each array in `data` was written. */
  offsets: Map<unknown, number>;
  terms: Terms;
  note?: string;
}

/** A clue as it was written. `offset` is where its digits start. */
export interface WrittenClue {
  digits: string;
  offset: number;
  sign: string | undefined;
}

/** The text could be read, but what it describes is no puzzle. */
export class FaultyPuzzle extends InputError {
  readonly check: Fault['check'];

  constructor(text: string, { check, message }: Fault, offset?: number) {
    const at = offset === undefined ? undefined : inputErrorAt(text, offset, message);
    super(message, at && { line: at.line!, column: at.column });
    this.check = check;
  }
}

export function validate(text: string, { data, offsets, terms, note }: Draft): Reading {
  const [fault] = findFaults(data, terms);
  if (!fault) return { puzzle: toPuzzle(data as NestedArray), note };
  if (fault.cage === undefined) throw new FaultyPuzzle(text, fault);
  const cage = (data as unknown[][])[fault.cage];
  const offset = offsets.get(cage?.[fault.entry ?? -1]) ?? offsets.get(cage) ?? offsets.get(data);
  throw new FaultyPuzzle(text, fault, offset);
}

/** The first entry of a cage. With no operator, one cell is a given and more are a hidden operator. */
export function clueEntry(text: string, clue: WrittenClue, cells: number): [Target, string] {
  const { digits, offset, sign = cells === 1 ? ' ' : '?' } = clue;
  const [target, operator] = [
    readTarget(text, offset, offset + digits.length),
    operatorSpelled(sign),
  ];
  const needsZero = target === 0 && (operator === '*' || (cells === 1 && operator !== '-'));
  const problem = needsZero
    ? 'this clue needs the digit 0, and puzzles with digits from 0 are not supported'
    : unsupportedOperator(sign);
  if (problem) throw new FaultyPuzzle(text, { check: 'integrity', message: problem }, offset);
  return [target, operator];
}

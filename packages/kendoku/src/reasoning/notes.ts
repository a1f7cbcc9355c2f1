// A puzzle as a person has it in front of them: digits, and pencil marks in the other cells.
// Nothing in this folder is shared with the fast solver's deductions, so each is a check on the other.
import {
  allDigits,
  allLines,
  type Cage,
  type Placement,
  type Puzzle,
  rowAndColumn,
} from '../model/puzzle.ts';
import { bitsOf, Fillings } from './fillings.ts';

export class Notes {
  readonly puzzle: Puzzle;
  /** The rows, and then the columns. */
  readonly lines: number[][];
  /** By cell, the digits that it may still have. An array is replaced, and never changed. */
  readonly marks: (readonly number[])[];
  /** By cell, the same digits as a set: digit d is bit d. */
  readonly bits: number[];
  readonly filled: Set<number>;
  readonly #fillings: Fillings;

  /** Blank, or a copy. */
  constructor(puzzle: Puzzle, original?: Notes) {
    const { size } = puzzle;
    const digits = allDigits(size);
    this.puzzle = puzzle;
    this.lines = original?.lines ?? allLines(size);
    this.marks = original ? [...original.marks] : new Array<number[]>(size * size).fill(digits);
    this.bits = original ? [...original.bits] : this.marks.map(bitsOf);
    this.filled = new Set(original?.filled);
    this.#fillings = original ? original.#fillings : new Fillings(size);
  }

  copy(): Notes {
    return new Notes(this.puzzle, this);
  }

  /** The ways to fill a cage from its marks. Undefined while there are too many to go through. */
  fillingsOf(cage: Cage): number[][] | undefined {
    return this.#fillings.of(cage, this).fillings;
  }

  /** Whether some mark in a cage is in none of its fillings. */
  hasUnusedMarks(cage: Cage): boolean {
    return this.#fillings.of(cage, this).hasUnusedMarks;
  }

  /** Those that any of the cells may still have, in rising order. */
  digitsIn(cells: number[]): number[] {
    const bits = cells.reduce((all, cell) => all | this.bits[cell]!, 0);
    const digits: number[] = [];
    for (let digit = 1; bits >> digit !== 0; digit++) if ((bits >> digit) & 1) digits.push(digit);
    return digits;
  }

  placesOf(digit: number, line: number[]): number[] {
    return line.filter((cell) => this.has(cell, digit));
  }

  has(cell: number, digit: number): boolean {
    return ((this.bits[cell]! >> digit) & 1) === 1;
  }

  /** Writes a digit in, and removes it from the marks in its row and column. */
  fill({ cell, digit }: Placement): void {
    const { size } = this.puzzle;
    const [row, column] = rowAndColumn(cell, size);
    for (const other of [...this.lines[row]!, ...this.lines[size + column]!]) {
      this.eliminate({ cell: other, digit });
    }
    this.marks[cell] = [digit];
    this.bits[cell] = 1 << digit;
    this.filled.add(cell);
  }

  eliminate({ cell, digit }: Placement): void {
    if (!this.has(cell, digit)) return;
    this.marks[cell] = this.marks[cell]!.filter((mark) => mark !== digit);
    this.bits[cell]! ^= 1 << digit;
  }
}

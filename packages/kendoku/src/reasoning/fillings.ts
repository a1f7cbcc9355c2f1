import { type Cage, shareALine } from '../model/puzzle.ts';
import { meetsClue } from '../model/rules.ts';

type Marks = (readonly number[])[];

/** Six open cells of a 9 x 9, where the clue lets most be skipped. */
const MAX_CHOICES = { pruned: 9 ** 6, unpruned: 9 ** 4 * 4 };

interface Listing {
  /** The marks of the cage's cells that it was made for. */
  bits: number[];
  fillings: number[][] | undefined;
  hasUnusedMarks: boolean;
}

export function bitsOf(digits: readonly number[]): number {
  return digits.reduce((bits, digit) => bits | (1 << digit), 0);
}

/** For each of so many cells, the digits that some filling puts there. */
export function usedBits(fillings: number[][], cells: number): number[] {
  const used = new Array<number>(cells).fill(0);
  for (const filling of fillings) for (let at = 0; at < cells; at++) used[at]! |= 1 << filling[at]!;
  return used;
}

/** Lists the ways to fill cages, and keeps each cage's last list. */
export class Fillings {
  readonly #size: number;
  readonly #last = new Map<Cage, Listing>();

  constructor(size: number) {
    this.#size = size;
  }

  of(cage: Cage, grid: { marks: Marks; bits: number[] }): Listing {
    const { cells } = cage;
    const last = this.#last.get(cage);
    if (last?.bits.every((own, at) => own === grid.bits[cells[at]!])) return last;
    const bits = cells.map((cell) => grid.bits[cell]!);
    const fits = (filling: number[]): boolean =>
      filling.every((digit, at) => (bits[at]! >> digit) & 1);
    const fillings =
      last?.fillings && bits.every((own, at) => (own & ~last.bits[at]!) === 0)
        ? last.fillings.filter(fits)
        : list(
            cage,
            cells.map((cell) => grid.marks[cell]!),
            this.#size,
          );
    const used = fillings ? usedBits(fillings, cells.length) : bits;
    const listing = { bits, fillings, hasUnusedMarks: used.some((own, at) => own !== bits[at]) };
    this.#last.set(cage, listing);
    return listing;
  }
}

function list(cage: Cage, marks: Marks, size: number): number[][] | undefined {
  const { operator, target, cells } = cage;
  const isPruned = typeof target === 'number' && (operator === '+' || operator === '*');
  const choices = marks.reduce((count, { length }) => count * length, 1);
  if (choices > MAX_CHOICES[isPruned ? 'pruned' : 'unpruned']) return undefined;

  const fillings: number[][] = [];
  const digits: number[] = [];
  function extend(rest: number): void {
    const at = digits.length;
    if (at === cells.length) {
      const isMet = isPruned ? rest === (operator === '+' ? 0 : 1) : meetsClue(cage, digits);
      if (isMet) fillings.push([...digits]);
      return;
    }
    for (const digit of marks[at]!) {
      if (isPruned && (operator === '+' ? digit > rest : rest % digit !== 0)) continue;
      if (
        digits.some(
          (other, before) => other === digit && shareALine(cells[before]!, cells[at]!, size),
        )
      )
        continue;
      digits.push(digit);
      extend(operator === '+' ? rest - digit : rest / digit);
      digits.pop();
    }
  }
  extend(Number(target));
  return fillings;
}

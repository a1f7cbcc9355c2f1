import { type Cage, rowAndColumn } from '../model/puzzle.ts';
import { meetsClue } from '../model/rules.ts';

type Marks = (readonly number[])[];

/** Six open cells of a 9 x 9, where the clue lets most be skipped. */
const MAX_CHOICES = { pruned: 9 ** 6, unpruned: 9 ** 4 * 4 };

/** Lists the ways to fill cages, and remembers each cage's last list. */
export class Fillings {
  readonly #size: number;
  readonly #last = new Map<Cage, { marks: Marks; fillings: number[][] | undefined }>();

  constructor(size: number) {
    this.#size = size;
  }

  of(cage: Cage, marks: Marks): number[][] | undefined {
    const last = this.#last.get(cage);
    if (last?.marks.every((digits, at) => digits === marks[at])) return last.fillings;
    const fits = (digits: readonly number[], at: number): boolean =>
      digits.every((digit) => last!.marks[at]!.includes(digit));
    const fillings =
      last?.fillings && marks.every(fits)
        ? last.fillings.filter((filling) =>
            filling.every((digit, at) => marks[at]!.includes(digit)),
          )
        : list(cage, marks, this.#size);
    this.#last.set(cage, { marks, fillings });
    return fillings;
  }
}

function list(cage: Cage, marks: Marks, size: number): number[][] | undefined {
  const { operator, target, cells } = cage;
  const isPruned = typeof target === 'number' && (operator === '+' || operator === '*');
  const choices = marks.reduce((count, { length }) => count * length, 1);
  if (choices > MAX_CHOICES[isPruned ? 'pruned' : 'unpruned']) return undefined;

  const places = cells.map((cell) => rowAndColumn(cell, size));
  const sees = (a: number, b: number): boolean =>
    places[a]![0] === places[b]![0] || places[a]![1] === places[b]![1];
  const fillings: number[][] = [];
  const digits: number[] = [];
  function extend(rest: number): void {
    const at = digits.length;
    if (at === cells.length) {
      const isWorthChecking = !isPruned || rest === (operator === '+' ? 0 : 1);
      if (isWorthChecking && meetsClue(cage, digits)) fillings.push([...digits]);
      return;
    }
    for (const digit of marks[at]!) {
      if (isPruned && (operator === '+' ? digit > rest : rest % digit !== 0)) continue;
      if (digits.some((other, before) => other === digit && sees(before, at))) continue;
      digits.push(digit);
      extend(operator === '+' ? rest - digit : rest / digit);
      digits.pop();
    }
  }
  extend(Number(target));
  return fillings;
}

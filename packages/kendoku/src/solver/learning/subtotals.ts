// Equations over several parts. What some cells of a part add up to, or multiply to, becomes a variable
// of its own: a subtotal. An equation is then a small table of subtotals. There are two kinds:
//
//   a large cage    the subtotals of its parts make its target
//   a band          the subtotals of what lies in the first or the last few lines make their known total
//
//   a a b b     Row 1 adds up to 10, and a is 3+. So the subtotal of b's two cells there is 7.
//   c d d b     Rows 1 and 2 add up to 20, and b is 9+. So c's cell there and d's two make 8.
//   c c d e
//
// Bands say nothing new, but they say it early, which on a grid of sums saves most of the search.
import { type Cage, type Puzzle, rowAndColumn, toTarget } from '../../model/puzzle.ts';
import { leftoverOf, type Total, without } from '../bands.ts';
import type { Part } from './parts.ts';
import type { Column, Statement, Table, Variable } from './statement.ts';

/** A larger equation for a band costs more time than it saves. */
const MAX_BAND_TUPLES = 1000;
const MAX_CAGE_TUPLES = 25_000;
const STEPS_PER_TUPLE = 20;
const UNMATCHED = -1;

interface Subtotal {
  /** The part's table. */
  table: Table;
  /** The totals that it can have, and by tuple the index of the one that it has. */
  totals: number[];
  choices: Uint16Array;
}

export class Equations {
  readonly #statement: Statement;
  readonly #parts: Part[];
  readonly #subtotals = new Map<string, Subtotal>();

  constructor(statement: Statement, parts: Part[]) {
    this.#statement = statement;
    this.#parts = parts;
  }

  /** False if it cannot be stated. */
  addLargeCage(cage: Cage): boolean {
    const equation = this.#equationFor(cage, MAX_CAGE_TUPLES);
    if (equation) this.#statement.tables.push(equation);
    return equation !== undefined;
  }

  addBands(puzzle: Puzzle): void {
    const stated = new Set<string>();
    for (const band of edgeBands(puzzle.size)) {
      for (const operator of ['+', '*'] as const) {
        const equation = this.#equationFor(leftoverOf(puzzle, band, operator), MAX_BAND_TUPLES);
        if (!equation) continue;
        // A band and the rest of the grid often give the same equation.
        const facts = equation.columns.map(({ variable }) => variable.firstFact);
        const key = `${facts.sort().join()} ${equation.count}`;
        if (!stated.has(key)) this.#statement.tables.push(equation);
        stated.add(key);
      }
    }
  }

  /** Undefined if the clue is no plain sum or product, or would take more than `maxTuples`. */
  #equationFor(cage: Cage, maxTuples: number): Table | undefined {
    const { operator } = cage;
    if (operator !== '+' && operator !== '*') return undefined;
    const cells = new Set(cage.cells);
    const terms: Subtotal[] = [];
    let rest = BigInt(cage.target);
    let [combinations, mostTotals] = [1, 1];
    for (const [index, part] of this.#parts.entries()) {
      if (!part.cells.some((cell) => cells.has(cell))) continue;
      const subtotal = this.#subtotalOf(index, cells, operator);
      const { length } = subtotal.totals;
      if (length === 1) rest = without(rest, BigInt(subtotal.totals[0]!), operator);
      else terms.push(subtotal);
      combinations *= length;
      mostTotals = Math.max(mostTotals, length);
      if (combinations / mostTotals > STEPS_PER_TUPLE * maxTuples) return undefined;
    }
    const target = toTarget(rest);
    if (typeof target === 'bigint') return undefined;
    terms.sort((a, b) => a.totals.length - b.totals.length);
    const tuples = solutionsOf(terms, operator, target);
    if (tuples.length > maxTuples) return undefined;

    const columns = terms.map((term, at): Column => {
      const { variable, valueOf } = this.#variableFor(term);
      return { variable, choices: Uint16Array.from(tuples, (tuple) => valueOf[tuple[at]!]!) };
    });
    return { count: tuples.length, columns };
  }

  #subtotalOf(index: number, cells: Set<number>, operator: Total): Subtotal {
    const part = this.#parts[index]!;
    const members = [...part.cells.keys()].filter((at) => cells.has(part.cells[at]!));
    const key = `${index} ${members.join()} ${operator}`;
    if (!this.#subtotals.has(key)) {
      const table = this.#statement.tables[index]!;
      this.#subtotals.set(key, { table, ...totalsByTuple(part, members, operator) });
    }
    return this.#subtotals.get(key)!;
  }

  /**
   * A column of the part's table that says the same as the subtotal is used again: that of its one
   * cell, or of the rest of its cage. `valueOf` turns an index into `totals` into the variable's value.
   */
  #variableFor({ table, totals, choices }: Subtotal): { variable: Variable; valueOf: number[] } {
    const isOnlyColumn = (column: Column): boolean =>
      table.columns.every((other) => other === column || other.variable !== column.variable);
    for (const column of table.columns.filter(isOnlyColumn)) {
      const valueOf = oneToOne(choices, column.choices, totals.length);
      if (valueOf) return { variable: column.variable, valueOf };
    }
    const variable = this.#statement.addVariable(totals.length);
    table.columns.push({ variable, choices });
    return { variable, valueOf: [...totals.keys()] };
  }
}

/** The whole grid, and what lies on either side of each border between two rows or two columns. */
function edgeBands(size: number): number[][] {
  const everyCell = [...new Array<number>(size * size).keys()];
  const bands = [everyCell];
  for (const axis of [0, 1] as const) {
    for (let border = 1; border < size; border++) {
      const isBefore = (cell: number): boolean => rowAndColumn(cell, size)[axis] < border;
      bands.push(
        everyCell.filter(isBefore),
        everyCell.filter((cell) => !isBefore(cell)),
      );
    }
  }
  return bands;
}

function totalsByTuple(part: Part, members: number[], operator: Total): Omit<Subtotal, 'table'> {
  const { cells, count, tuples } = part;
  const indexes = new Map<number, number>();
  const choices = new Uint16Array(count);
  for (let tuple = 0; tuple < count; tuple++) {
    let total = operator === '+' ? 0 : 1;
    for (const member of members) {
      const digit = tuples[tuple * cells.length + member]! + 1;
      total = operator === '+' ? total + digit : total * digit;
    }
    if (!indexes.has(total)) indexes.set(total, indexes.size);
    choices[tuple] = indexes.get(total)!;
  }
  return { totals: [...indexes.keys()], choices };
}

/** The ways to pick an index into each term's totals so that they make the target. */
function solutionsOf(terms: Subtotal[], operator: Total, target: number): number[][] {
  if (terms.length === 0) return target === (operator === '+' ? 0 : 1) ? [[]] : [];
  const lastIndexOf = new Map(terms.at(-1)!.totals.map((total, index) => [total, index]));
  const solutions: number[][] = [];
  const picked: number[] = [];
  function pick(term: number, rest: number): void {
    if (term === terms.length - 1) {
      if (lastIndexOf.has(rest)) solutions.push([...picked, lastIndexOf.get(rest)!]);
      return;
    }
    terms[term]!.totals.forEach((total, index) => {
      picked[term] = index;
      if (operator === '+') pick(term + 1, rest - total);
      else if (rest % total === 0) pick(term + 1, rest / total);
    });
  }
  pick(0, target);
  return solutions;
}

/** If each value in `from` always goes with one value in `to`, and no two with the same: which. */
function oneToOne(from: Uint16Array, to: Uint16Array, values: number): number[] | undefined {
  const partners = new Array<number>(values).fill(UNMATCHED);
  for (let at = 0; at < from.length; at++) {
    if (partners[from[at]!] === UNMATCHED) partners[from[at]!] = to[at]!;
    else if (partners[from[at]!] !== to[at]) return undefined;
  }
  return new Set(partners).size === values ? partners : undefined;
}

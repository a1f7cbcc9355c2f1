// A puzzle as facts. The first size^3 say "this cell is this digit". Then each segment has one for each
// digit, "this digit is somewhere in the segment", which is how the learner knows of locking.
import { allDigits, allLines, lineCells, rowAndColumn } from '../../model/puzzle.ts';
import type { TabledCage, TupleTable } from '../tuples.ts';
import { denial, no, yes } from './trail.ts';

export interface Statement {
  facts: number;
  /** By literal, the literals that it implies. */
  implied: (number[] | undefined)[];
  clauses: number[][];
  /** For each cage, the fact for each of its table's sets, in their order. */
  cages: { table: TupleTable; facts: number[] }[];
}

export const factAbout = (cell: number, digit: number, size: number): number =>
  cell * size + digit - 1;

export function stateFacts(size: number, cages: TabledCage[]): Statement {
  const digits = allDigits(size);
  const statement: Statement = { facts: size ** 3, implied: [], clauses: [], cages: [] };
  const exclude = (a: number, b: number): void => {
    (statement.implied[a] ??= []).push(denial(b));
    (statement.implied[b] ??= []).push(denial(a));
  };
  const exactlyOne = (facts: number[]): void => {
    statement.clauses.push(facts.map(yes));
    facts.forEach((fact, at) =>
      facts.slice(0, at).forEach((other) => exclude(yes(fact), yes(other))),
    );
  };
  const factsOf = (cells: number[], digit: number): number[] =>
    cells.map((cell) => factAbout(cell, digit, size));

  for (let cell = 0; cell < size * size; cell++)
    exactlyOne(digits.map((digit) => factAbout(cell, digit, size)));
  for (const line of allLines(size)) {
    for (const digit of digits) exactlyOne(factsOf(line, digit));
  }

  const segments = new Map<string, number>();
  function segmentFacts(cells: number[], axis: 0 | 1): number[] {
    const key = cells.toSorted().join();
    if (!segments.has(key)) {
      segments.set(key, statement.facts);
      const line = lineCells(axis, rowAndColumn(cells[0]!, size)[axis], size);
      const others = line.filter((cell) => !cells.includes(cell));
      for (const digit of digits) {
        const inSegment = statement.facts++;
        for (const fact of factsOf(cells, digit)) exclude(yes(fact), no(inSegment));
        for (const fact of factsOf(others, digit)) exclude(yes(fact), yes(inSegment));
        statement.clauses.push([no(inSegment), ...factsOf(cells, digit).map(yes)]);
        statement.clauses.push([yes(inSegment), ...factsOf(others, digit).map(yes)]);
      }
    }
    return digits.map((digit) => segments.get(key)! + digit - 1);
  }
  for (const { cells, table } of cages) {
    const facts = [
      ...cells.flatMap((cell) => digits.map((digit) => factAbout(cell, digit, size))),
      ...table.segments.flatMap(({ inRow, members }) =>
        segmentFacts(
          members.map((member) => cells[member]!),
          inRow ? 0 : 1,
        ),
      ),
    ];
    statement.cages.push({ table, facts });
  }
  return statement;
}

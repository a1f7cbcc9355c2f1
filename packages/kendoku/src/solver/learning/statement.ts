// A puzzle, stated in the terms that the learner works with.
//
//   variable   something that takes one of several values, with a fact for each value
//   group      literals of which exactly one holds
//   table      tuples of which exactly one holds; each of its columns names a fact that the tuple makes true
//
// The first size^3 facts say "this cell is this digit". Each segment then has a fact for each digit,
// "it is somewhere in the segment". A row's digit is in exactly one of the row's segments and other
// cells, and a segment's in exactly one of its cells or else not in it. Locking follows from that.
import { segmentsOf } from '../tuples.ts';
import type { Part } from './parts.ts';
import { no, yes } from './trail.ts';

export interface Variable {
  firstFact: number;
  values: number;
}

export interface Column {
  variable: Variable;
  /** By tuple, which of the variable's facts holds. */
  choices: Uint16Array;
}

export interface Table {
  count: number;
  columns: Column[];
}

export class Statement {
  facts = 0;
  readonly groups: number[][] = [];
  /** It begins with a table for each part, whose first columns are the part's cells. */
  readonly tables: Table[] = [];

  constructor(size: number, parts: Part[]) {
    const cellVariables = Array.from({ length: size * size }, () => this.addVariable(size));
    // By line, the variables that its cells fall into. A segment takes the place of its cells.
    const lines = Array.from({ length: 2 * size }, () => new Set<Variable>());
    cellVariables.forEach((variable, cell) => {
      lines[Math.floor(cell / size)]!.add(variable);
      lines[size + (cell % size)]!.add(variable);
    });

    for (const part of parts) {
      const columns = part.cells.map((cell, index) => ({
        variable: cellVariables[cell]!,
        choices: digitsAt(part, index),
      }));
      for (const members of segmentsOf(part.cells, size)) {
        const first = part.cells[members[0]!]!;
        const isInColumn = first % size === part.cells[members[1]!]! % size;
        const line = lines[isInColumn ? size + (first % size) : Math.floor(first / size)]!;
        const own = members.map((member) => columns[member]!);
        const segment = this.#addSegment(own.map(({ variable }) => variable));
        line.add(segment);
        for (const { variable, choices } of own) {
          line.delete(variable);
          columns.push({ variable: segment, choices });
        }
      }
      this.tables.push({ count: part.count, columns });
    }

    for (const line of lines) {
      for (let bit = 0; bit < size; bit++) this.groups.push(literalsFor([...line], bit));
    }
  }

  addVariable(values: number): Variable {
    const firstFact = this.facts;
    this.facts += values;
    this.groups.push(Array.from({ length: values }, (_, value) => yes(firstFact + value)));
    return { firstFact, values };
  }

  /** Unlike other variables, a segment has several of its values at once. */
  #addSegment(cells: Variable[]): Variable {
    const segment = { firstFact: this.facts, values: cells[0]!.values };
    for (let bit = 0; bit < segment.values; bit++) {
      this.groups.push([no(this.facts++), ...literalsFor(cells, bit)]);
    }
    return segment;
  }
}

function literalsFor(variables: Variable[], value: number): number[] {
  return variables.map(({ firstFact }) => yes(firstFact + value));
}

function digitsAt({ cells, count, tuples }: Part, index: number): Uint16Array {
  const digits = new Uint16Array(count);
  for (let tuple = 0; tuple < count; tuple++) digits[tuple] = tuples[tuple * cells.length + index]!;
  return digits;
}

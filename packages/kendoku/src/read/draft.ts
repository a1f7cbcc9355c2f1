import { InputError, inputErrorAt } from '@p/io';
import { type Fault, findFaults, type Terms, toPuzzle } from '../faults.ts';
import type { NestedArray, Puzzle } from '../puzzle.ts';

/** What a reader makes of a text, before it is judged. */
export interface Draft {
  data: unknown;
  /** Where each array in `data` was written. */
  offsets: Map<unknown, number>;
  terms: Terms;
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

export function judge(text: string, { data, offsets, terms }: Draft): Puzzle {
  const [fault] = findFaults(data, terms);
  if (!fault) return toPuzzle(data as NestedArray);
  if (fault.cage === undefined) throw new FaultyPuzzle(text, fault);
  const cage = (data as unknown[][])[fault.cage];
  const offset = offsets.get(cage?.[fault.entry ?? -1]) ?? offsets.get(cage) ?? offsets.get(data);
  throw new FaultyPuzzle(text, fault, offset);
}

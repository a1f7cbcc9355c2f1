// Puts a learner together: parts -> statement -> equations. Start reading at learner.ts.
import type { Puzzle } from '../../model/puzzle.ts';
import { noSolution, type Outcome, type SearchSettings } from '../search.ts';
import type { TupleTables } from '../tuples.ts';
import { Beliefs } from './beliefs.ts';
import { Learner } from './learner.ts';
import { partsOf } from './parts.ts';
import { Statement } from './statement.ts';
import { Equations } from './subtotals.ts';

/** Searches within each cell's `candidates`. Undefined if some cage is too large even when it is cut into parts. */
export function searchByLearning(
  puzzle: Puzzle,
  candidates: Int32Array,
  tables: TupleTables,
  settings: SearchSettings,
): Outcome | undefined {
  const { size } = puzzle;
  const parts = partsOf(puzzle, candidates, tables);
  if (parts.some(({ count }) => count === 0)) return noSolution();
  const statement = new Statement(size, parts);
  const equations = new Equations(statement, parts);
  const largeCages = [...new Set(parts.flatMap(({ cutFrom }) => cutFrom ?? []))];
  if (!largeCages.every((cage) => equations.addLargeCage(cage))) return undefined;
  equations.addBands(puzzle);
  if (statement.tables.some(({ count }) => count === 0)) return noSolution();
  // Beliefs know nothing of equations, so with a cage cut up they would mislead.
  const beliefs = largeCages.length === 0 ? new Beliefs(size, parts) : undefined;
  return new Learner(size, statement, beliefs).run(settings);
}

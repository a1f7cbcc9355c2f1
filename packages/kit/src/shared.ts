import { checkFunction } from './checks.ts';

type AnyFunction = (...args: never[]) => unknown;

/** The global under which the runner keeps a function that times work. Only the runner sets it. */
const STOPWATCH = Symbol.for('puzzles.shared');

/**
 * Marks work that both parts do, so that the total time counts it once. It does not cache the
 * result: each part still does the work.
 * @example
 * const parse = shared((input) => lines(input).map(ints));
 * parse('1 2') // [[1, 2]]
 */
export function shared<Work extends AnyFunction>(work: Work): Work {
  checkFunction(work, 'shared(work)');
  const timed = (globalThis as { [STOPWATCH]?: (work: Work) => Work })[STOPWATCH];
  return timed ? timed(work) : work;
}

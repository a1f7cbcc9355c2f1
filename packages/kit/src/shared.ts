import { checkFunction } from './checks.ts';

type AnyFunction = (...args: never[]) => unknown;

/** The runner puts its stopwatch here. Anywhere else there is none. */
const STOPWATCH = Symbol.for('puzzles.shared');

/**
 * Marks work that both parts do, so that totals count its time once. It remembers nothing.
 * @example
 * const parse = shared((input) => lines(input).map(ints));
 * parse('1 2') // [[1, 2]]
 */
export function shared<Work extends AnyFunction>(work: Work): Work {
  checkFunction(work, 'shared(work)');
  const timed = (globalThis as { [STOPWATCH]?: (work: Work) => Work })[STOPWATCH];
  return timed ? timed(work) : work;
}

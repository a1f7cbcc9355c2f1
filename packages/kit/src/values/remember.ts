import { Numbering } from './numbering.ts';

const UNKNOWN = Symbol('unknown');

/** Remembers results by the value of all arguments: `const f = memo((n: number): number => n < 2 ? n : f(n - 1) + f(n - 2))`. */
export function memo<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const calls = new Numbering<Args>();
  const results: (Result | typeof UNKNOWN)[] = [];
  return (...args) => {
    const id = calls.add(args);
    if (id === results.length) results.push(UNKNOWN);
    const known = results[id] as Result | typeof UNKNOWN;
    return known === UNKNOWN ? (results[id] = compute(...args)) : known;
  };
}

/** The state after `steps` steps, skipping a cycle: `afterSteps(1, (n) => (2 * n) % 7, 1e12)` is 2. */
export function afterSteps<State>(
  start: State,
  step: (state: State) => NoInfer<State>,
  steps: number | bigint,
): State {
  if (steps < 0 || (typeof steps === 'number' && !Number.isSafeInteger(steps))) {
    throw new RangeError(
      `afterSteps cannot take ${steps} steps; give a whole number, or a bigint past 2^53`,
    );
  }
  // A state's id is the number of steps that first led to it.
  const states = new Numbering<State>();
  let id = states.add(start);
  for (let taken = 1; taken <= steps; taken++) {
    id = states.add(step(states.valueAt(id)));
    if (id < taken)
      return states.valueAt(id + Number((BigInt(steps) - BigInt(id)) % BigInt(taken - id)));
  }
  return states.valueAt(id);
}

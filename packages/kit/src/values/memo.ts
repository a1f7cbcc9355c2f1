import { Numbering } from './numbering.ts';
import { Snapshot } from './snapshot.ts';

/** In place of a result, since a call may still be running, or may have thrown. */
const UNKNOWN = Symbol('unknown');
/** A list of parameters with no default and no rest. */
const PLAIN_PARAMETERS =
  /^(async\b\s*)?([\w$]+\s*=>|(function\b\s*)?[\w$]*\s*\([^()=.]*\))(?![^]*(\barguments\b|\[native code\]))/;

/**
 * Remembers results by the value of all arguments. Each call gets a result of its own to change,
 * except that one of over 1,000 items is shared and frozen after the first.
 * @example
 * const fibonacci = memo((n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2)));
 * fibonacci(70) // 190392490709135
 */
export function memo<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  // A lone argument is its own key, so its calls are numbered apart from the others.
  const [lone, several] = [new Numbering<unknown>(), new Numbering<unknown>()];
  const [loneResults, severalResults]: [unknown[], unknown[]] = [[], []];
  const declared = compute.length;
  let ignoresTheRest: boolean | undefined;

  return (...args) => {
    // `items.map(memoised)` adds an index and the whole array, which must not become part of the key.
    if (args.length > declared && (ignoresTheRest ??= PLAIN_PARAMETERS.test(String(compute)))) {
      args = args.slice(0, declared) as Args;
    }
    const results = args.length === 1 ? loneResults : severalResults;
    const id = args.length === 1 ? lone.add(args[0]) : several.add(args);
    if (id === results.length) results.push(UNKNOWN);
    const known = results[id];
    if (known !== UNKNOWN)
      return (
        typeof known === 'object' && known !== null ? (known as Snapshot<object>).get() : known
      ) as Result;
    const result = compute(...args);
    results[id] = typeof result === 'object' && result !== null ? new Snapshot(result) : result;
    return result;
  };
}

/**
 * The state after so many steps. It skips ahead once a state comes again.
 * @example
 * afterSteps(1, (n) => (2 * n) % 7, 1e12) // 2
 */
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
  let state = states.valueAt(states.add(start));
  for (let taken = 1, last = Number(steps); taken <= last; taken++) {
    state = step(state);
    if (state === undefined && start !== undefined)
      throw new TypeError('the step has to return the next state');
    const id = states.add(state);
    if (id < taken)
      return states.valueAt(id + Number((BigInt(steps) - BigInt(id)) % BigInt(taken - id)));
    state = states.valueAt(id);
  }
  return state;
}

import { checkFunction } from '../checks.ts';
import { Numbering } from '../values/numbering.ts';
import { isObject } from '../values/value.ts';
import { UncopyableError } from './copy.ts';
import { Snapshot } from './snapshot.ts';

/** In place of a result, since a call may still be running, or may have thrown. */
const UNKNOWN = Symbol('unknown');
/** A result that cannot be copied is worked out again. Past this many, the memo says that it is of no use. */
const MAX_REPEATS = 10_000;
/** A list of parameters with no default and no rest. */
const PLAIN_PARAMETERS =
  /^(async\b\s*)?([\w$]+\s*=>|(function\b\s*)?[\w$]*\s*\([^()=.]*\))(?![^]*(\barguments\b|\[native code\]))/;

/**
 * Remembers results by the value of all arguments. Each call gets a result of its own to change,
 * except that one of over 1,000 items may be shared and frozen after the first.
 * @example
 * const fibonacci = memo((n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2)));
 * fibonacci(70) // 190392490709135
 */
export function memo<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  checkFunction(compute, 'memo(compute)');
  // A lone argument is its own key, so its calls are numbered apart from the others.
  const [lone, several] = [new Numbering<unknown>(), new Numbering<unknown>()];
  const [loneResults, severalResults]: [unknown[], unknown[]] = [[], []];
  const declared = compute.length;
  let ignoresTheRest: boolean | undefined;
  let repeats = 0;

  function snapshotOf(result: object, isRepeated: boolean): unknown {
    try {
      return new Snapshot(result);
    } catch (error) {
      if (isRepeated) repeats++;
      if (error instanceof UncopyableError && repeats <= MAX_REPEATS) return UNKNOWN;
      throw error;
    }
  }

  /** Whether a promise's result can be copied shows only once it has come. */
  function orRepeated(copy: Promise<unknown>, args: Args): Promise<unknown> {
    return copy.catch((error: unknown) => {
      if (error instanceof UncopyableError && ++repeats <= MAX_REPEATS) return compute(...args);
      throw error;
    });
  }

  return (...args) => {
    // `items.map(memoised)` adds an index and the whole array, which must not become part of the key.
    if (args.length > declared && (ignoresTheRest ??= PLAIN_PARAMETERS.test(String(compute)))) {
      args = args.slice(0, declared) as Args;
    }
    const results = args.length === 1 ? loneResults : severalResults;
    const id = args.length === 1 ? lone.add(args[0]) : several.add(args);
    const isRepeated = id < results.length;
    if (!isRepeated) results.push(UNKNOWN);
    const known = results[id];
    if (known !== UNKNOWN) {
      if (!isObject(known)) return known as Result;
      const copy = (known as Snapshot<object>).get();
      return (copy instanceof Promise ? orRepeated(copy, args) : copy) as Result;
    }
    const result = compute(...args);
    results[id] = isObject(result) ? snapshotOf(result, isRepeated) : result;
    return result;
  };
}

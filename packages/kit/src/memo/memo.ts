import { checkFunction } from '../checks.ts';
import { Numbering } from '../values/numbering.ts';
import { isObject } from '../values/value.ts';
import { UncopyableError } from './copy.ts';
import { Snapshot } from './snapshot.ts';

/** Kept for a call that is still running, has thrown, or gave a result that cannot be copied. */
const NO_RESULT = Symbol('no result');
/** A result that cannot be copied is worked out again. After so many of those, the memo throws. */
const MAX_REPEATS = 10_000;
/** The start of `a => …`, `(a, b) => …` or `function name(a, b)`, with no default and no rest parameter. */
const PLAIN_PARAMETERS = /^(async\b\s*)?([\w$]+\s*=>|(function\b\s*)?[\w$]*\s*\([^()=.]*\))/;
/** Signs that a function may read more arguments than it declares. */
const READS_ANY_ARGUMENT = /\barguments\b|\[native code\]/;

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
  // A lone argument is its own key, and otherwise the key is the array of arguments. The two have
  // separate tables, so that `f([1, 2])` and `f(1, 2)` stay apart. The results are kept by the key's id.
  const loneKeys = new Numbering<unknown>();
  const loneResults: unknown[] = [];
  const listKeys = new Numbering<unknown>();
  const listResults: unknown[] = [];
  const parameterCount = compute.length;
  let ignoresExtras: boolean | undefined;
  let repeats = 0;

  function snapshotOf(result: object, isRepeated: boolean): unknown {
    try {
      return new Snapshot(result);
    } catch (error) {
      if (isRepeated) repeats++;
      if (error instanceof UncopyableError && repeats <= MAX_REPEATS) return NO_RESULT;
      throw error;
    }
  }

  /** Whether a promise's value can be copied shows only when it resolves. If not, it is worked out again. */
  function orRepeated(copy: Promise<unknown>, args: Args): Promise<unknown> {
    return copy.catch((error: unknown) => {
      if (!(error instanceof UncopyableError)) throw error;
      repeats++;
      if (repeats > MAX_REPEATS) throw error;
      return compute(...args);
    });
  }

  return (...args) => {
    // `items.map(memoised)` adds an index and the whole array, which must not become part of the key.
    if (args.length > parameterCount) {
      ignoresExtras ??= ignoresExtraArguments(String(compute));
      if (ignoresExtras) args = args.slice(0, parameterCount) as Args;
    }
    const results = args.length === 1 ? loneResults : listResults;
    const id = args.length === 1 ? loneKeys.add(args[0]) : listKeys.add(args);
    const isRepeated = id < results.length;
    if (!isRepeated) results.push(NO_RESULT);
    const known = results[id];
    if (known !== NO_RESULT) {
      if (!isObject(known)) return known as Result;
      const copy = (known as Snapshot<object>).get();
      return (copy instanceof Promise ? orRepeated(copy, args) : copy) as Result;
    }
    const result = compute(...args);
    results[id] = isObject(result) ? snapshotOf(result, isRepeated) : result;
    return result;
  };
}

/** Whether the function with this source cannot see arguments beyond those that it declares. */
function ignoresExtraArguments(source: string): boolean {
  const head = PLAIN_PARAMETERS.exec(source)?.[0];
  return head !== undefined && !READS_ANY_ARGUMENT.test(source.slice(head.length));
}

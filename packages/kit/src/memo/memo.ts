import { callerOf, isBuiltIn, PARAMETERS } from '@p/io/for-kit';
import { checkFunction, withoutCallbackExtras } from '../checks.ts';
import { Numbering } from '../values/numbering.ts';
import { canChange, freeze, freezeLater } from './freeze.ts';
import { checkCallerIsStrict } from './strict-mode.ts';
import { Watch } from './watch.ts';

/** Kept for a call that is still running, or has thrown. */
const NO_RESULT = Symbol('no result');
/** The global under which `bench` keeps a function that counts a memo's misses. */
const COUNTER = Symbol.for('puzzles.memo');

/** With `unknown[]`, a parameter such as `at = 0` would be of type unknown. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type AnyArguments = any[];

/**
 * Remembers results by the value of all arguments. Each call gets the very value that the function
 * returned, frozen with all that it holds. To change it, make a copy.
 * @example
 * const fibonacci = memo((n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2)));
 * fibonacci(70) // 190392490709135
 */
export function memo<Args extends AnyArguments, Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  checkFunction(compute, 'memo(compute)');
  // A lone argument is its own key, and otherwise the key is the array of arguments. The two have
  // separate tables, so that `f([1, 2])` and `f(1, 2)` stay apart. The results are kept by the key's id.
  const loneKeys = new Numbering<unknown>();
  const loneResults: unknown[] = [];
  const listKeys = new Numbering<unknown>();
  const listResults: unknown[] = [];
  const declared = compute.length;
  const counted = (globalThis as { [COUNTER]?: <Work>(work: Work) => Work })[COUNTER];
  if (counted) compute = counted(compute);
  let hasGivenObject = false;
  /** Between two calls of a `map`, the list and the index that come next. None of the player's code runs then. */
  let mappedList: unknown;
  let nextIndex = 0;

  /**
   * `items.map(memoised)` adds an index and the whole array, which must not become part of the key.
   * A direct call of `(left, at = 0, coins = COINS) => …` may have the same arguments, so only the
   * caller tells the two apart.
   */
  function asCallback(args: Args, own: unknown[]): { result: Result } | undefined {
    const [index, list] = args.slice(-2) as [number, unknown];
    // Asking for the caller is slow, so a `map` is asked once. Other methods may stop early.
    let isMapping = list === mappedList && index === nextIndex;
    mappedList = undefined;
    if (!isMapping) {
      const caller = callerOf(memoised);
      if (!isBuiltIn(caller)) return undefined;
      isMapping = caller!.getFunctionName() === 'map';
    }
    const result = memoised(...((own.length < declared ? args.slice(0, declared) : own) as Args));
    if (isMapping) mappedList = list;
    nextIndex = index + 1;
    return { result };
  }

  function memoised(...args: Args): Result {
    if (args.length > declared && args.length > 2 && declared > 0) {
      const own = withoutCallbackExtras(args);
      const called = own === args ? undefined : asCallback(args, own);
      if (called) return called.result;
    }
    const results = args.length === 1 ? loneResults : listResults;
    const id = args.length === 1 ? loneKeys.add(args[0]) : listKeys.add(args);
    if (id === results.length) results.push(NO_RESULT);
    const kept = results[id];
    if (kept !== NO_RESULT) {
      return (
        typeof kept === 'object' && kept instanceof Watched ? kept.checked() : kept
      ) as Result;
    }
    const result: unknown = compute(...args);
    if (!canChange(result)) {
      results[id] = result;
      return result as Result;
    }
    if (!hasGivenObject) checkCallerIsStrict(memoised);
    hasGivenObject = true;
    const watched = frozen(result);
    results[id] = watched ?? result;
    return (watched?.result ?? result) as Result;
  }
  memoised[PARAMETERS] = declared;
  return memoised;
}

/** Freezes a result. Gives a Watched if some of it cannot be frozen now. */
function frozen(result: object): Watched | undefined {
  if (result instanceof Promise) {
    // Callers get a promise that waits for the freezing, so that they hear of it if that throws.
    const watch = new Watch();
    const promise = result.then((value: unknown) => freezeLater(value, watch));
    return new Watched(promise, watch);
  }
  const watch = freeze(result);
  return watch && new Watched(result, watch);
}

class Watched {
  readonly result: object;
  readonly #watch: Watch;

  constructor(result: object, watch: Watch) {
    this.result = result;
    this.#watch = watch;
  }

  checked(): object {
    this.#watch.checkAll();
    return this.result;
  }
}

import { PARAMETERS } from '@p/io/for-kit';
import { checkFunction, withoutCallbackExtras } from '../checks.ts';
import { Numbering } from '../values/numbering.ts';
import { isObject } from '../values/value.ts';
import { type Checks, Freezer } from './freeze.ts';
import { checkCallerIsStrict } from './strict-mode.ts';

/** Kept for a call that is still running, or has thrown. */
const NO_RESULT = Symbol('no result');
/** The global under which `bench` keeps a function that counts a memo's misses. */
const COUNTER = Symbol.for('puzzles.memo');

/**
 * Remembers results by the value of all arguments. Each call gets the very value that the function
 * returned, frozen with all that it holds. To change it, make a copy.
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
  const declared = compute.length;
  const counted = (globalThis as { [COUNTER]?: <Work>(work: Work) => Work })[COUNTER];
  if (counted) compute = counted(compute);
  let extrasComeFrom: 'map' | 'player' | undefined;
  let hasGivenObject = false;

  /**
   * `items.map(memoised)` adds an index and the whole array, which must not become part of the key.
   * A call of `(left, at = 0, coins = COINS) => …` may look the same by chance. But its other calls
   * do not, so a memo keeps to the reading of its first call, and throws if that proves wrong.
   */
  function argumentsMeant(args: Args): Args {
    if (extrasComeFrom === 'player' || !isObject(args.at(-1))) return args;
    const own = withoutCallbackExtras(args);
    const source = own === args ? 'player' : 'map';
    extrasComeFrom ??= source;
    if (source !== extrasComeFrom) throw unclearArguments();
    return (own.length < declared ? args.slice(0, declared) : own) as Args;
  }

  function memoised(...args: Args): Result {
    if (args.length > declared && args.length > 2 && declared > 0) args = argumentsMeant(args);
    const results = args.length === 1 ? loneResults : listResults;
    const id = args.length === 1 ? loneKeys.add(args[0]) : listKeys.add(args);
    if (id === results.length) results.push(NO_RESULT);
    let kept = results[id];
    if (kept === NO_RESULT) {
      kept = compute(...args);
      if (isObject(kept)) {
        if (!hasGivenObject) checkCallerIsStrict(memoised);
        hasGivenObject = true;
        kept = frozen(kept);
      }
      results[id] = kept;
    }
    return (isObject(kept) && kept instanceof Watched ? kept.checked() : kept) as Result;
  }
  memoised[PARAMETERS] = declared;
  return memoised;
}

/** The result itself, or a Watched if some of it cannot be frozen now. */
function frozen(result: object): object {
  const freezer = new Freezer();
  if (!(result instanceof Promise)) {
    freezer.freeze(result);
    return freezer.checks ? new Watched(result, freezer.checks) : result;
  }
  // Callers get a promise that waits for the freezing, so that they hear of it if that throws.
  freezer.checks = new Set();
  const promise = result.then((value: unknown) => {
    freezer.freeze(value);
    return value;
  });
  return new Watched(promise, freezer.checks);
}

class Watched {
  readonly #result: object;
  readonly #checks: Checks;

  constructor(result: object, checks: Checks) {
    this.#result = result;
    this.#checks = checks;
  }

  checked(): object {
    for (const check of this.#checks) check();
    return this.#result;
  }
}

function unclearArguments(): TypeError {
  return new TypeError(
    'a memo cannot tell the index and the list that map adds from its own arguments; give its parameters no defaults, or write items.map((item) => memoised(item))',
  );
}

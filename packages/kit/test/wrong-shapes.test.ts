// A day runs without a check of its types. So each call in each @example is made again in every wrong shape
// below. It has to agree with the proper call, or throw a message of the kit's own.
import { inspect } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import * as kit from '../src/index.ts';
import { examples } from './examples.js';

const isNumber = (value) => typeof value === 'number';
const isPoint = (value) => Array.isArray(value) && value.length > 1 && value.every(isNumber);
const isPlain = (value) => value?.constructor === Object;
const isEdge = (edge) => Array.isArray(edge) && edge.length === 2;

/** What may stand in for one value, also inside a list or an object. Undefined where it does not apply. */
const FOR_A_VALUE = {
  'text for a number': (value) => (isNumber(value) ? String(value) : undefined),
  'a number for text': (value) => (typeof value === 'string' && Number(value)) || undefined,
  'lines for text': (value) => (typeof value === 'string' ? value.split('\n') : undefined),
  'an object for a point': (value) => (isPoint(value) ? { x: value[0], y: value[1] } : undefined),
  'text for a point': (value) => (isPoint(value) ? value.join() : undefined),
  'text for a grid': (value) => (value?.orientations ? String(value) : undefined),
  'rows for a grid': (value) => (value?.orientations ? value.rows : undefined),
  'a name for a function': (value) => (typeof value === 'function' ? 'length' : undefined),
  'an option by itself': (value) => (isPlain(value) ? Object.values(value)[0] : undefined),
  'a misspelled option': (value) =>
    isPlain(value)
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key + 'x', item]))
      : undefined,
};

// Some wrong shapes are proper calls with another meaning. Any call that is not named here has no such excuse.

/** These take any values, such as keys or a list of items: as their first argument, or as each. */
const ANYTHING_FIRST =
  /^(permutations|combinations|pairs|windows|chunks|transpose|groupBy|sortBy|minBy|maxBy|flood|graph|Deque|UnionFind|Value(Set|Map)|Counter|Counter.add|PriorityQueue.push)$/;
const ANYTHING_EACH =
  /^(zip|cartesian|equal|Deque.(push|unshift)|UnionFind.join|SearchResult.path|ValueMap.set|(ValueSet|ValueMap|Counter).(has|get|add|delete|union|intersection|difference))$/;
const ANY_COUNT = /^(zip|cartesian|Deque.(push|unshift)|min|max|gcd|lcm|range)$/;
const OPTIONAL_LAST = /^(add|count|Grid.cells|Counter.add|Deque|UnionFind|Value(Set|Map)|Counter)$/;

function takesAnything(name, args, at) {
  if (ANYTHING_EACH.test(name)) return true;
  const hasWorth = /^(sum|product|min|max|count)$/.test(name) && args.length === 2;
  return at === 0 && (hasWorth || ANYTHING_FIRST.test(name));
}

/** Each gives all lists of arguments of its shape. */
const SHAPES = {
  ...Object.fromEntries(
    Object.entries(FOR_A_VALUE).map(([name, change]) => [
      name,
      (args, name) =>
        args.flatMap((arg, at) =>
          takesAnything(name, args, at)
            ? []
            : variantsOf(arg, change).map((changed) => args.with(at, changed)),
        ),
    ]),
  ),
  'a cell for two numbers': (args, name) =>
    args.flatMap((first, at) =>
      isPoint([first, args[at + 1]]) && !takesAnything(name, args, at + 1)
        ? [args.toSpliced(at, 2, [first, args[at + 1]])]
        : [],
    ),
  'several arguments for a list': (args) =>
    args.flatMap((list, at) =>
      Array.isArray(list) && list.length > 1 ? [args.toSpliced(at, 1, ...list)] : [],
    ),
  'a list for several arguments': (args, name) =>
    args.length > 1 && !/^(cartesian|Deque|Counter)\b/.test(name) ? [[args]] : [],
  'one argument too many': (args, name) => {
    const isOptional = OPTIONAL_LAST.test(name) && args.length < (name === 'count' ? 2 : 1);
    return isOptional || ANY_COUNT.test(name)
      ? []
      : [7, args.at(-1) ?? 'x'].map((extra) => [...args, extra]);
  },
  'one argument too few': (args, name) => {
    const isOptions = args.length > 1 && isPlain(args.at(-1));
    const isOptional = isOptions || OPTIONAL_LAST.test(name) || ANY_COUNT.test(name);
    return args.length === 0 || isOptional ? [] : [args.slice(0, -1)];
  },
  'neighbours for edges': ([edges, ...rest], name) => {
    if (name !== 'graph' || !Array.isArray(edges) || !edges.every(isEdge)) return [];
    const lists = Array.from(
      kit.groupBy(edges, ([from]) => from),
      ([from, own]) => [from, own.map(([, to]) => to)],
    );
    return [
      [lists, ...rest],
      [new Map(lists), ...rest],
    ];
  },
};

/** The value changed, and the value with any one thing inside it changed. A search's start may be anything. */
function variantsOf(value, change) {
  const variants = change(value) === undefined ? [] : [change(value)];
  if (Array.isArray(value)) {
    value.forEach((item, at) =>
      variants.push(...variantsOf(item, change).map((changed) => value.with(at, changed))),
    );
  }
  for (const [key, item] of isPlain(value) ? Object.entries(value) : []) {
    if (key === 'start' && !value.grid) continue;
    variants.push(...variantsOf(item, change).map((changed) => ({ ...value, [key]: changed })));
  }
  return variants;
}

const CALL = Symbol('call');
const V8_MESSAGE =
  /is not (a function|iterable)|Cannot (read|use|convert|destructure|mix)|Invalid array|Receiver/;
const isOfKit = (value) =>
  typeof value === 'object' &&
  value !== null &&
  !value.next &&
  !/native code/.test(value.constructor);

afterAll(() => delete Object.prototype[CALL]);

/** The calls that an example makes of the kit, up to the one with the number `last`, which is not yet made. */
function callsOf(example, last = Infinity) {
  const calls = [];
  let isInACall = false;
  const watched = (name, self, make) =>
    function (...args) {
      // What a callback calls is left out.
      if (isInACall) return make(args);
      isInACall = true;
      if (calls.push({ name, self, args, make }) > last) throw calls;
      const result = make(args);
      isInACall = false;
      return result;
    };
  const exports = Object.entries(kit).map(([name, value]) => {
    if (typeof value !== 'function') return value;
    const isClass = /^[A-Z]/.test(name);
    return watched(name, undefined, (args) => (isClass ? new value(...args) : value(...args)));
  });
  function method(name) {
    const make = (args) => this[name](...args);
    return isOfKit(this)
      ? watched(`${this.constructor.name}.${name}`, this, make)
      : (...args) => make(args);
  }
  // `map.get(cell)` becomes `map[CALL]('get')(cell)`, which sees the call and leaves the object as it is.
  const code = example.code.replace(/ \/\/ .*/g, ';').replace(/(?<!\.)\.(\w+)\(/g, "[CALL]('$1')(");
  example.run ??= new Function('CALL', ...Object.keys(kit), code);
  Object.defineProperty(Object.prototype, CALL, { value: method, configurable: true });
  try {
    example.run(CALL, ...exports);
  } catch (thrown) {
    if (thrown !== calls) throw thrown;
  }
  return calls;
}

/** The result, and what has become of the object whose method it is. */
function outcomeOf(call, args) {
  try {
    return inspect([call.make(args), call.self], { depth: null });
  } catch (error) {
    return error;
  }
}

function methodsOf(object) {
  const names = [];
  for (let holder = object; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    names.push(...Object.getOwnPropertyNames(holder));
  }
  return names.filter((name) => name !== 'constructor' && typeof object[name] === 'function');
}

/** Each makes its call anew, on objects that no other call has changed. */
const cases = examples.flatMap((example) =>
  callsOf(example).map(({ name }, at) => ({ name, fresh: () => callsOf(example, at).at(-1) })),
);
const withoutExample = [];
for (const { fresh } of [...cases]) {
  const made = () => {
    const { make, args } = fresh();
    return make(args);
  };
  const object = made();
  for (const method of isOfKit(object) ? methodsOf(object) : []) {
    const name = `${object.constructor.name}.${method}`;
    const isInherited =
      object instanceof kit.Counter && !Object.hasOwn(kit.Counter.prototype, method);
    if (isInherited || cases.some((known) => known.name === name)) continue;
    // A method that needs no arguments needs no example.
    const bare = outcomeOf({ make: () => made()[method]() }, []);
    if (object[method].length > 0 && bare instanceof Error) withoutExample.push(name);
    cases.push({
      name,
      fresh(self = made()) {
        return { self, args: [], make: (args) => self[method](...args) };
      },
    });
  }
}

test('every method with parameters is called in an example', () => {
  expect(withoutExample).toEqual([]);
});

test.each(Object.keys(SHAPES))('no call is quietly wrong with %s', (shape) => {
  const faults = new Set();
  let tried = 0;
  for (const { name, fresh } of cases) {
    const proper = fresh();
    const count = SHAPES[shape](proper.args, name).length;
    const expected = count > 0 && outcomeOf(proper, proper.args);
    for (let at = 0; at < count; at++, tried++) {
      const call = fresh();
      const args = SHAPES[shape](call.args, name)[at];
      const outcome = outcomeOf(call, args);
      if (outcome instanceof Error ? !V8_MESSAGE.test(outcome.message) : outcome === expected)
        continue;
      faults.add(
        `${name}(${inspect(args, { depth: 4 }).slice(1, -1)}) gives ${outcome}`.replace(
          /\s+/g,
          ' ',
        ),
      );
    }
  }
  expect([...faults]).toEqual([]);
  expect(tried).toBeGreaterThan(0);
});

// In CommonJS, esbuild keeps each import live with a getter. Its own getters all share one piece of code,
// on objects that V8 treats as hash tables, so no call across files is ever inlined. These can be.
const KEY = 'puzzles.copyExports';

/** Takes the place of esbuild's `__copyProps`. */
export const COPY_EXPORTS = `globalThis[globalThis.Symbol.for('${KEY}')]`;

Object.defineProperty(globalThis, Symbol.for(KEY), { value: copyExports, configurable: true });

function copyExports(to: object, from: unknown, except?: string): object {
  if (Object(from) !== from) return to;
  // With a prototype of its own, an object has a hidden class that no other module's getters can spoil.
  Object.setPrototypeOf(to, Object.create(Object.getPrototypeOf(to) as object | null) as object);
  const keys = Object.getOwnPropertyNames(from).filter(
    (key) => key !== except && !Object.hasOwn(to, key),
  );
  const getters = gettersOf(from, keys);
  keys.forEach((key, at) => {
    const own = Object.getOwnPropertyDescriptor(from, key);
    // An arrow function, as each of esbuild's getters is, does the same on any object. That saves a call.
    // eslint-disable-next-line @typescript-eslint/unbound-method
    const get = String(own?.get).startsWith('() =>') ? own!.get : getters[at];
    Object.defineProperty(to, key, { get, enumerable: own?.enumerable ?? true });
  });
  return to;
}

/** Each has its own source text, so that V8 learns about each key by itself. */
function gettersOf(from: unknown, keys: string[]): (() => unknown)[] {
  const getters = keys.map((key) => `() => from[${JSON.stringify(key)}]`);
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  const make = new Function('from', `return [${getters.join()}]`);
  return (make as (from: unknown) => (() => unknown)[])(from);
}

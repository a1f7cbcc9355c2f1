// Functions that are passed to other functions.

/** On a memo: how many parameters its function declares. Setting its `length` would be slow. */
export const PARAMETERS: unique symbol = Symbol.for('@p/kit.parameters');

type Callback = ((...args: never[]) => unknown) & { [PARAMETERS]?: number };

/**
 * The parameters before the first that has a default, or is a rest parameter. This is why some of
 * the kit's have the default `undefined`: `minBy(cells, map.get)` would otherwise see a comparator.
 */
export function parameterCount(callback: Callback): number {
  return callback[PARAMETERS] ?? callback.length;
}

/**
 * For a function that is about to be called with each item and its index or cell. A memo of one
 * parameter gets the item alone, or it would work an item out again in each place where it occurs.
 */
export function asCallback<Given extends Callback>(callback: Given): Given {
  if (callback[PARAMETERS] !== 1) return callback;
  return ((item: never) => callback(item)) as Given;
}

/**
 * Turns each method into a getter that binds it, so that `cells.map(map.get)` works. Binding them
 * all in the constructor would make a small grid three times as slow to create.
 */
export function bindMethods(prototype: object): void {
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (name === 'constructor' || typeof value !== 'function') continue;
    const method = value as () => unknown;
    Object.defineProperty(prototype, name, {
      get(this: object): unknown {
        return method.bind(this);
      },
    });
  }
}

// How grids, and the kit's sets and maps, take part in being values. The symbols are here because
// `@p/kit` imports this package, and not the other way round.

/** Names the kind of an object that is a value though it is not plain. */
export const KIND: unique symbol = Symbol.for('@p/kit.kind');
/**
 * A method that gives an object which never changes, and gives the same one until the value does. So
 * what has been worked out for a large value can be remembered under it.
 */
export const CONTENTS: unique symbol = Symbol.for('@p/kit.contents');
/** What makes values like this one. */
export const SPECIES: unique symbol = Symbol.for('@p/kit.species');
/** The method of a species, which takes over an array of rows, members or entries. */
export const REBUILD: unique symbol = Symbol.for('@p/kit.rebuild');
/** The method by which `console.log` shows an object. */
export const INSPECT: unique symbol = Symbol.for('nodejs.util.inspect.custom');

export interface Species {
  [REBUILD](parts: never[]): object;
}

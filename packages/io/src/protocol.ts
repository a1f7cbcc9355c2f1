// The symbols by which a grid, a ValueSet or a ValueMap can be compared, copied, frozen and used in a key.
// They are here because `@p/kit` imports this package, and not the other way round.

/** A getter that says what the object is: 'grid', 'set', 'map' or 'record'. */
export const KIND: unique symbol = Symbol.for('@p/kit.kind');
/**
 * A method that returns the contents as an object which never changes. It returns the same object
 * until the value is changed, so work on a large value can be cached under that object.
 */
export const CONTENTS: unique symbol = Symbol.for('@p/kit.contents');
/** A getter for the object's `Species`. */
export const SPECIES: unique symbol = Symbol.for('@p/kit.species');
/** The one method of a `Species`. */
export const REBUILD: unique symbol = Symbol.for('@p/kit.rebuild');
/**
 * The method by which a memo freezes one of the kit's objects. From then on, the object refuses
 * every change. The method calls its argument with each value that the object holds.
 */
export const FREEZE: unique symbol = Symbol.for('@p/kit.freeze');
/** The method by which `console.log` shows an object. */
export const INSPECT: unique symbol = Symbol.for('nodejs.util.inspect.custom');

/** A factory for values of one class. It is how a Counter in a key comes back as a Counter. */
export interface Species {
  /** Makes a value of its rows, members or entries. It may keep the array. */
  [REBUILD](parts: unknown[]): object;
}

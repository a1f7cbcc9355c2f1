// "x.reduce is not a function" does not say whether x is an iterator, which has that method in a newer Node.
import type { Feature } from '../../trial.ts';

type Features = Omit<Feature, 'name'> & { owner: object; names: string };

const ARRAY_ITERATOR = Object.getPrototypeOf([].values()) as object;
const ITERATOR = Object.getPrototypeOf(ARRAY_ITERATOR) as object;

const FEATURES: Features[] = [
  {
    owner: ITERATOR,
    prefix: "an iterator's ",
    names: 'map filter take drop flatMap reduce toArray forEach some every find',
    version: 22,
  },
  {
    owner: Set.prototype,
    prefix: "a Set's ",
    names:
      'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom',
    version: 22,
  },
  { owner: Object, prefix: 'Object.', names: 'groupBy', version: 22 },
  { owner: Map, prefix: 'Map.', names: 'groupBy', version: 22 },
  { owner: Array, prefix: 'Array.', names: 'fromAsync', version: 22 },
  { owner: Promise, prefix: 'Promise.', names: 'withResolvers', version: 22 },
  { owner: Promise, prefix: 'Promise.', names: 'try', version: 24 },
  { owner: RegExp, prefix: 'RegExp.', names: 'escape', version: 24 },
  { owner: Error, prefix: 'Error.', names: 'isError', version: 24 },
];

/** Tells when the program asks for one that this Node lacks. It stays undefined, unless the program sets it. */
export function watchForNewerFeatures(tell: (lacking: Feature[]) => void): void {
  const asked: Feature[] = [];
  for (const { owner, prefix, names, version } of FEATURES) {
    for (const name of names.split(' ').filter((one) => !(one in owner))) {
      const feature = { prefix, name, version };
      Object.defineProperty(owner, name, {
        configurable: true,
        get(): undefined {
          if (asked.includes(feature)) return;
          asked.push(feature);
          tell(asked);
        },
        set(this: object, value: unknown): void {
          Object.defineProperty(this, name, { value, writable: true, configurable: true });
        },
      });
    }
  }
}

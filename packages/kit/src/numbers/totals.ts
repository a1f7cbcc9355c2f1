import { type Integer, type Kind, pastExact } from './exact.ts';
import { type Fraction, fractionOf, plus, times } from './fraction.ts';

interface Operation {
  name: string;
  neutral: number;
  native: (a: number, b: number) => number;
  exact: (a: Fraction, b: Fraction) => Fraction;
}

const SUM: Operation = { name: 'sum', neutral: 0, native: (a, b) => a + b, exact: plus };
const PRODUCT: Operation = { name: 'product', neutral: 1, native: (a, b) => a * b, exact: times };

/** The exact total, which throws where a number would round: `sum([1, 2, 3])` is 6. */
export function sum<T extends Integer>(values: Iterable<T>): Kind<T>;
/** The exact total of what each item is worth: `sum(['a', 'bc'], (word) => word.length)` is 3. */
export function sum<Item, T extends Integer>(
  items: Iterable<Item>,
  worth: (item: Item, index: number) => T,
): Kind<T>;
export function sum(items: Iterable<unknown>, worth?: Worth): Integer {
  return fold(SUM, items, worth);
}

/** The exact product, which throws where a number would round: `product([2, 3, 4])` is 24. */
export function product<T extends Integer>(values: Iterable<T>): Kind<T>;
/** The exact product of what each item is worth: `product(['ab', 'cde'], (word) => word.length)` is 6. */
export function product<Item, T extends Integer>(
  items: Iterable<Item>,
  worth: (item: Item, index: number) => T,
): Kind<T>;
export function product(items: Iterable<unknown>, worth?: Worth): Integer {
  return fold(PRODUCT, items, worth);
}

type Worth = (item: never, index: number) => Integer;

/** In numbers for as long as that is surely exact, and from then on in fractions of bigints. */
function fold(operation: Operation, items: Iterable<unknown>, worth?: Worth): Integer {
  const { name, native } = operation;
  let [quick, index, hasBigInt] = [operation.neutral, 0, false];
  let slow: Fraction | undefined;
  for (const item of items) {
    // `rows.map(sum)` passes an index in place of a function.
    const value = typeof worth === 'function' ? worth(item as never, index++) : (item as Integer);
    if (!slow && Number.isSafeInteger(value)) {
      const result = native(quick, value as number);
      if (Math.abs(result) <= Number.MAX_SAFE_INTEGER) {
        quick = result;
        continue;
      }
    }
    hasBigInt ||= typeof value === 'bigint';
    slow = operation.exact(slow ?? fractionOf(quick, name), fractionOf(value, name));
  }
  // Adding zero turns -0 into 0.
  if (!slow) return quick + 0;
  const { numerator, denominator } = slow;
  if (denominator === 1n && hasBigInt) return numerator;
  const fits = Number.isSafeInteger(Number(numerator)) && Number.isFinite(Number(denominator));
  if (fits && !hasBigInt) return Number(numerator) / Number(denominator);
  if (denominator === 1n) throw pastExact(name, 'the result');
  throw new RangeError(
    `${name}: these fractions would round; scale them to whole numbers, or use reduce`,
  );
}

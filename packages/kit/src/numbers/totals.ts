import { asCallback, checkNoMore } from '@p/io/for-kit';
import { checkIterable } from '../checks.ts';
import { type Integer, type Widened, pastExact } from './exact.ts';
import { type Fraction, fractionOf, plus, times } from './fraction.ts';

/**
 * The exact total, which throws where a number would round.
 * @example
 * sum([1, 2, 3]) // 6
 */
export function sum<T extends Integer>(values: Iterable<T>): Widened<T>;
/**
 * The exact total of what each item is worth.
 * @example
 * sum(['a', 'bc'], (word) => word.length) // 3
 */
export function sum<Item, T extends Integer>(
  items: Iterable<Item>,
  worth: (item: Item, index: number) => T,
): Widened<T>;
export function sum(items: Iterable<unknown>, worth: Worth | undefined = undefined): Integer {
  return quickTotal(items, worth, 'sum') ?? anyTotal(items, worth, 'sum');
}

/**
 * The exact product, which throws where a number would round.
 * @example
 * product([2, 3, 4]) // 24
 */
export function product<T extends Integer>(values: Iterable<T>): Widened<T>;
/**
 * The exact product of what each item is worth.
 * @example
 * product(['ab', 'cde'], (word) => word.length) // 6
 */
export function product<Item, T extends Integer>(
  items: Iterable<Item>,
  worth: (item: Item, index: number) => T,
): Widened<T>;
export function product(items: Iterable<unknown>, worth: Worth | undefined = undefined): Integer {
  return quickTotal(items, worth, 'product') ?? anyTotal(items, worth, 'product');
}

type Worth = (item: unknown, index: number) => Integer;
type Operation = 'sum' | 'product';

/**
 * The total of an array of 32-bit integers, which is the commonest case. Undefined for any other.
 */
function quickTotal(
  items: Iterable<unknown>,
  worth: Worth | undefined,
  name: Operation,
): number | undefined {
  if ((worth !== undefined && typeof worth !== 'number') || !Array.isArray(items)) return undefined;
  const isSum = name === 'sum';
  let total = isSum ? 0 : 1;
  for (let at = 0; at < items.length; at++) {
    const value: unknown = items[at];
    if (typeof value !== 'number' || (value | 0) !== value) return undefined;
    total = isSum ? total + value : total * value;
    if (Math.abs(total) > Number.MAX_SAFE_INTEGER) return undefined;
  }
  // Adding zero turns -0 into 0.
  return total + 0;
}

/**
 * Works in numbers for as long as that is surely exact, and from then on in fractions of bigints.
 */
function anyTotal(items: Iterable<unknown>, given: Worth | undefined, name: Operation): Integer {
  // `rows.map(sum)` passes an index in place of a function.
  const worth = typeof given === 'function' ? asCallback(given) : undefined;
  checkIterable(items, name === 'sum' ? 'sum(values)' : 'product(values)');
  if (!worth) checkNoMore(given, `${name} takes one list, and perhaps a function`);
  const isSum = name === 'sum';
  let quick = isSum ? 0 : 1;
  let index = 0;
  let slow: SlowTotal | undefined;
  for (const item of items) {
    const value = (worth ? worth(item, index) : item) as number;
    index++;
    if (slow === undefined && Number.isSafeInteger(value)) {
      const result = isSum ? quick + value : quick * value;
      if (result <= Number.MAX_SAFE_INTEGER && result >= -Number.MAX_SAFE_INTEGER) {
        quick = result;
        continue;
      }
    }
    slow ??= { total: fractionOf(quick, name), hasBigInt: false };
    include(slow, value, name);
  }
  // Adding zero turns -0 into 0.
  return slow ? resultOf(slow, name) : quick + 0;
}

interface SlowTotal {
  total: Fraction;
  hasBigInt: boolean;
}

function include(slow: SlowTotal, value: Integer, name: Operation): void {
  const { total } = slow;
  slow.hasBigInt ||= typeof value === 'bigint';
  if (typeof value === 'bigint' && total.denominator === 1n) {
    total.numerator = name === 'sum' ? total.numerator + value : total.numerator * value;
  } else {
    const operand = fractionOf(value, name);
    slow.total = name === 'sum' ? plus(total, operand) : times(total, operand);
  }
}

function resultOf({ total, hasBigInt }: SlowTotal, name: string): Integer {
  const { numerator, denominator } = total;
  if (denominator === 1n && hasBigInt) return numerator;
  const fits = Number.isSafeInteger(Number(numerator)) && Number.isFinite(Number(denominator));
  if (fits && !hasBigInt) return Number(numerator) / Number(denominator);
  if (denominator === 1n) throw pastExact(name, 'the result');
  throw new RangeError(
    `${name}: these fractions would round; scale them to whole numbers, or use reduce`,
  );
}

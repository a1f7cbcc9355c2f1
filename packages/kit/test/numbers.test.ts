import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  crt,
  gcd,
  lcm,
  mod,
  modInverse,
  modPow,
  product,
  range,
  solveLinear,
  sum,
} from '../src/index.ts';

fc.configureGlobal({ seed: 13, numRuns: 150 });

const small = fc.integer({ min: -30, max: 30 });
const modulus = fc.integer({ min: 1, max: 12 });
const any = fc.oneof(small, fc.maxSafeInteger());

test.each([
  [sum, (a, b) => a + b, 0n],
  [product, (a, b) => a * b, 1n],
])('%o is exact, or throws and names bigints', (total, combine, neutral) => {
  fc.assert(
    fc.property(fc.array(any, { minLength: 1, maxLength: 5 }), (values) => {
      const exact = values.map(BigInt).reduce(combine, neutral);
      expect(total(values, BigInt)).toBe(exact);
      if (Number.isSafeInteger(Number(exact))) expect(total(values)).toBe(Number(exact));
      else expect(() => total(values)).toThrow('bigint');
    }),
  );
});

test('totals take fractions only where nothing rounds, and nothing that is no number', () => {
  expect([sum([0.5, 0.25, 1]), product([0.5, 6]), [[1, 2], []].map(sum)]).toEqual([
    1.75,
    3,
    [3, 0],
  ]);
  for (const values of [
    [0.1, 0.7],
    [2 ** 52, 0.5],
    [NaN],
    [undefined],
    ['1'],
    [2 ** 53],
    [Infinity],
  ]) {
    expect(() => sum(values)).toThrow(RangeError);
  }
});

test('gcd and lcm are what counting up finds', () => {
  fc.assert(
    fc.property(fc.array(small.filter(Boolean), { minLength: 1, maxLength: 3 }), (values) => {
      expect(gcd(0, ...values)).toBe(
        range(31).findLast((n) => values.every((value) => value % n === 0)),
      );
      let least = 1;
      while (values.some((value) => least % value !== 0)) least++;
      expect([lcm(...values), lcm(...values.map(BigInt)), lcm(0, 0, ...values)]).toEqual([
        least,
        BigInt(least),
        0,
      ]);
    }),
  );
  expect(() => lcm(2 ** 40, 3 ** 20)).toThrow('bigint');
});

test('mod and modPow are what bigints give, at any size', () => {
  fc.assert(
    fc.property(any, fc.nat(20), any.filter(Boolean), (value, exponent, by) => {
      const size = BigInt(Math.abs(by));
      const wrapped = (n) => Number(((n % size) + size) % size);
      expect(mod(value, by)).toBe(wrapped(BigInt(value)));
      expect(modPow(value, exponent, by)).toBe(wrapped(BigInt(value) ** BigInt(exponent)));
    }),
  );
  expect(() => mod(2 ** 53, 7)).toThrow('bigint');
  expect(() => mod(1, 0)).toThrow('0');
});

test('modInverse and crt are what counting up finds', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(small, modulus), { minLength: 1, maxLength: 3 }),
      (congruences) => {
        const least = range(12 ** 3).find((n) =>
          congruences.every(([rest, by]) => (n - rest) % by === 0),
        );
        expect(crt(congruences)).toBe(least === undefined ? least : BigInt(least));
        const [[value, by]] = congruences;
        expect(modInverse(value, by)).toBe(range(by).find((n) => (n * value - 1) % by === 0));
      },
    ),
  );
});

test("solveLinear gives what Cramer's rule gives", () => {
  const determinant = (rows) =>
    rows.length === 0
      ? 1
      : sum(
          rows[0],
          (value, at) =>
            (-1) ** at * value * determinant(rows.slice(1).map((row) => row.toSpliced(at, 1))),
        );
  const row = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.tuple(row, row, row), (rows) => {
      const whole = determinant(rows.map((row) => row.slice(0, 3)));
      fc.pre(whole !== 0);
      const expected = range(3).map((at) => {
        const part = determinant(rows.map((row) => row.with(at, row[3]).slice(0, 3)));
        const divisor = gcd(part, whole) * Math.sign(whole);
        return { numerator: BigInt(part / divisor), denominator: BigInt(whole / divisor) };
      });
      expect(solveLinear([rows[1], ...rows])).toEqual(expected);
    }),
  );
  expect(
    solveLinear([
      [1, 1, 2],
      [2, 2, 5],
    ]),
  ).toBeUndefined();
  expect(() =>
    solveLinear([
      [1, 1, 2],
      [2, 2, 4],
    ]),
  ).toThrow('endlessly many');
});

import * as kit from '@p/kit';
import { list, numbers } from './data.ts';

/** For the cases where a careless table takes more than linear time or memory. */
export const GROWTH: Record<string, (size: number) => unknown> = {
  'a work list in a `ValueSet`'(size) {
    const work = new kit.ValueSet(list(size, (n) => [n, 0]));
    while (work.size > 0)
      for (const first of [work[Symbol.iterator]().next().value as number[]]) work.delete(first);
  },
  '`memo` with a long constant array'(size) {
    const [table, lookUp] = [
      numbers(1000, 99),
      kit.memo((at: number, all: number[]) => all[at % 1000]!),
    ];
    for (let at = 0; at < size / 2; at++) lookUp(at, table);
  },
  '`minCut` of a ring': (size) =>
    kit.graph(list(size / 8, (at): [number, number] => [at, (at + 1) % (size / 8)])).minCut(),
  '`map` with a `memo`': (size) => numbers(size, size).map(kit.memo((n: number) => n)),
  ...Object.fromEntries(
    Object.entries({
      'multiples of 2^32': (n: number) => [n * 2 ** 32, 0],
      'multiples of 2^64': (n: number) => BigInt(n) << 64n,
      'long strings': (n: number) => `${'x'.repeat(n % 100 === 0 ? 20_000 : 0)}${n}`,
    }).map(([name, keyOf]) => [
      `${name} as keys`,
      (size: number) => new kit.ValueSet<unknown>(list<unknown>(size, keyOf)),
    ]),
  ),
};

// The rest of the kit, each against the few lines that it saves.
import * as kit from '@p/kit';
import {
  bfsByHand,
  type Case,
  Heap,
  list,
  maze,
  numbers,
  random,
  rowsOf,
  STEPS,
  total,
  word,
} from './data.ts';

/** The same function of each item, both ways. */
function each<T>(
  make: (size: number) => T,
  byKit: (item: T) => unknown,
  byHand: (item: T) => unknown,
  share = 1,
): Case {
  return (size) => {
    const items = list(Math.ceil(size * share), () => make(size));
    return [() => items.map((item) => byKit(item)), () => items.map((item) => byHand(item))];
  };
}

/** One function of one input, both ways. */
const whole = <T>(
  make: (size: number) => T,
  byKit: (input: T) => unknown,
  byHand: (input: T) => unknown,
): Case => each(make, byKit, byHand, 1e-9);

const three = (): [number, number, number] => [
  1 + random(9999),
  1 + random(9999),
  2 + random(9999),
];
const many = (size: number): number[] => numbers(5 * size, 1000);
const line = (): string => numbers(6, 9999).join('-');
const interval = (limit = 100): kit.Interval =>
  ((start) => [start, start + 1 + random(50)])(random(limit));
const twoIntervals = (): [kit.Interval, kit.Interval] => [interval(), interval()];
const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const edgesOf = (size: number): [string, string][] => list(size, () => [word(size), word(size)]);

function modPow(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let power = 1n;
  for (; exponent > 0n; exponent >>= 1n, base = (base * base) % modulus)
    if (exponent & 1n) power = (power * base) % modulus;
  return power;
}

function orders(items: number[]): number[][] {
  return items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

function choices(items: number[], size: number): number[][] {
  return size === 0
    ? [[]]
    : items.flatMap((item, at) =>
        choices(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
      );
}

function componentCount(edges: [string, string][]): number {
  const parents = new Map<string, string>();
  function rootOf(node: string): string {
    const parent = parents.get(node) ?? node;
    return parents.set(node, parent === node ? node : rootOf(parent)).get(node)!;
  }
  for (const [a, b] of edges) parents.set(rootOf(a), rootOf(b));
  return total(parents, ([node, parent]) => Number(node === parent));
}

const shoelace = (corners: number[][]): number =>
  Math.abs(
    total(corners.entries(), ([at, [a, b]]) =>
      ((to) => a! * to[1]! - b! * to[0]!)(corners[(at + 1) % corners.length]!),
    ),
  ) / 2;
const staircase = (size: number): number[][] => [
  ...list(size, (at) => [at >> 1, (at + 1) >> 1]),
  [size >> 1, size >> 1],
  [size >> 1, 0],
];

export const REST: Record<string, Case> = {
  '`gridBfs`': whole(
    maze,
    (text) =>
      ((grid) =>
        kit.gridBfs({ grid, start: [0, 0], goal: grid.find('E'), open: (to) => to !== '#' }).cost)(
        kit.grid(text),
      ),
    bfsByHand,
  ),
  '`flood`': whole(
    (size) => size,
    (size) =>
      kit.flood([0, 0], (at) => kit.around(at).filter((to) => to[0] ** 2 + to[1] ** 2 < size / 3))
        .size,
    (size) => {
      const [seen, queue] = [new Set(['0,0']), [[0, 0] as kit.Cell]];
      for (const [row, column] of queue) {
        for (const [down, right] of STEPS) {
          const r = row + down,
            c = column + right,
            key = `${r},${c}`;
          if (r ** 2 + c ** 2 < size / 3 && !seen.has(key) && seen.add(key)) queue.push([r, c]);
        }
      }
      return seen.size;
    },
  ),
  '`topologicalOrder`': whole(
    (size) => list(size, (at) => (at + 1 < size ? [at + 1, at + 1 + random(size - at - 1)] : [])),
    (later) => kit.topologicalOrder(later.keys(), (at) => later[at]!),
    (later) => {
      const waiting = new Map<number, number>();
      for (const to of later.flat()) waiting.set(to, (waiting.get(to) ?? 0) + 1);
      const order = [0];
      for (const at of order)
        for (const to of later[at]!)
          if (waiting.set(to, waiting.get(to)! - 1).get(to) === 0) order.push(to);
      return order;
    },
  ),
  '`UnionFind`': whole(
    edgesOf,
    (edges) =>
      edges.reduce((sets, [a, b]) => (sets.join(a, b), sets), new kit.UnionFind<string>()).count,
    componentCount,
  ),
  '`graph` and its components': whole(
    edgesOf,
    (edges) => kit.graph(edges).components().length,
    componentCount,
  ),
  '`PriorityQueue`': whole(
    many,
    (all) =>
      ((queue) => all.map(() => queue.pop()))(
        all.reduce((queue, n) => queue.push(n, n), new kit.PriorityQueue<number>()),
      ),
    (all) =>
      ((heap) => all.map(() => heap.pop()[1]))(
        all.reduce((heap, n) => (heap.push(n, n), heap), new Heap<number>()),
      ),
  ),
  '`Deque`': whole(
    many,
    (all) => ((queue) => all.map((n) => queue.push(n).shift()))(new kit.Deque(all.slice(0, 999))),
    (all) => ((queue) => all.map((n) => (queue.push(n), queue.shift())))(all.slice(0, 999)),
  ),
  '`afterSteps`': whole(
    (size) => size + 1,
    (size) => kit.afterSteps<kit.Cell>([0, 0], ([a]) => [(a + 1) % size, a % 2], 1e12)[0],
    (size) => {
      const [seen, states] = [new Map<string, number>(), [[0, 0]]];
      for (
        let state = states[0]!;
        !seen.has(state.join());
        states.push((state = [(state[0]! + 1) % size, state[0]! % 2]))
      )
        seen.set(state.join(), seen.size);
      const first = seen.get(states.at(-1)!.join())!;
      return states[first + ((1e12 - first) % (seen.size - first))]![0];
    },
  ),
  '`groupBy`': whole(
    many,
    (all) => kit.groupBy(all, (n) => n % 99).size,
    (all) =>
      all.reduce(
        (groups, n) => (
          (groups.get(n % 99) ?? groups.set(n % 99, []).get(n % 99)!).push(n),
          groups
        ),
        new Map<number, number[]>(),
      ).size,
  ),
  '`equal`': each(
    () => [numbers(2, 2), numbers(2, 2)] as const,
    (both) => kit.equal(both[0], both[1]),
    (both) => both[0].every((n, at) => n === both[1][at]),
  ),
  '`blocks` and `words`': whole(
    (size) => list(size, () => `${word(99)} ${word(99)}\n${word(99)}`).join('\n\n'),
    (text) => kit.blocks(text).map(kit.words),
    (text) => text.split('\n\n').map((block) => block.split(/\s+/)),
  ),
  '`digits`': each(
    () => String(random(1e9)),
    kit.digits,
    (text) => [...text].map(Number),
  ),
  '`uints`': each(line, kit.uints, (text) => text.match(/\d+/g)!.map(Number)),
  '`bigints` and `ubigints`': each(
    line,
    (text) => [kit.bigints(text), kit.ubigints(text)],
    (text) => [/-?\d+/g, /\d+/g].map((form) => text.match(form)!.map(BigInt)),
  ),
  '`direction`': each(
    () => '^>v<'[random(4)]!,
    kit.direction,
    (sign) => STEPS['^>v<'.indexOf(sign)],
  ),
  '`around` in space': each(
    three,
    (point) => kit.around(point),
    (point) =>
      [0, 1, 2].flatMap((axis) => [-1, 1].map((step) => point.with(axis, point[axis]! + step))),
  ),
  '`draw`': whole(
    (size) => kit.grid(maze(size).replace(/[SE]/g, '#')),
    (map) => kit.draw(map.cells('#')),
    (map) =>
      ((lit) =>
        rowsOf(String(map))
          .map((row, r) => row.map((_, c) => (lit.has(`${r},${c}`) ? '#' : '.')).join(''))
          .join('\n'))(new Set(map.cells('#').map(String))),
  ),
  '`rotations`': each(
    three,
    (point) => kit.rotations(point).length,
    ([x, y, z]) =>
      [
        [x, y, z],
        [y, z, x],
        [z, x, y],
      ].flatMap(([a, b, c]) => [
        [a, b, c],
        [a, -c!, b],
        [a, -b!, -c!],
        [a, c, -b!],
        [-a!, c, b],
        [-a!, -b!, c],
        [-a!, -c!, -b!],
        [-a!, b, -c!],
      ]).length,
    0.2,
  ),
  '`polygonArea` and `cellsWithin`': whole(
    staircase,
    (corners) => [kit.polygonArea(corners), kit.cellsWithin(corners)],
    (corners) => [
      shoelace(corners),
      shoelace(corners) +
        total(corners.entries(), ([at, [a, b]]) =>
          ((to) => Math.abs(a! - to[0]!) + Math.abs(b! - to[1]!))(
            corners[(at + 1) % corners.length]!,
          ),
        ) /
          2 +
        1,
    ],
  ),
  '`overlap` and `volume`': each(
    () => [list(3, () => interval()), list(3, () => interval())] as const,
    ([a, b]) => ((box) => (box ? kit.volume(box) : 0))(kit.overlap(a, b)),
    ([a, b]) =>
      a.reduce(
        (cells, [start, end], at) =>
          cells * Math.max(0, Math.min(end, b[at]![1]) - Math.max(start, b[at]![0])),
        1,
      ),
  ),
  '`intersect`': each(
    twoIntervals,
    ([a, b]) => kit.intersect([a], [b]),
    ([a, b]) =>
      ((start, end) => (start < end ? [[start, end]] : []))(
        Math.max(a[0], b[0]),
        Math.min(a[1], b[1]),
      ),
  ),
  '`subtract`': each(
    twoIntervals,
    ([a, b]) => kit.subtract([a], [b]),
    ([a, b]) =>
      [
        [a[0], Math.min(a[1], b[0])],
        [Math.max(a[0], b[1]), a[1]],
      ].filter(([start, end]) => start! < end!),
  ),
  '`merge`': whole(
    (size) => list(size, () => interval(50 * size)),
    kit.merge,
    (all) => {
      const merged: number[][] = [];
      for (const [start, end] of all.toSorted((a, b) => a[0] - b[0])) {
        const last = merged.at(-1);
        if (last && start <= last[1]!) last[1] = Math.max(last[1]!, end);
        else merged.push([start, end]);
      }
      return merged;
    },
  ),
  '`sum` and `product`': each(
    () => numbers(8, 30),
    (all) => kit.sum(all) + kit.product(all),
    (all) => all.reduce((a, b) => a + b) + all.reduce((a, b) => a * b),
  ),
  '`gcd` and `lcm`': each(
    three,
    ([a, b]) => kit.gcd(a, b) + kit.lcm(a, b),
    ([a, b]) => gcd(a, b) + (a / gcd(a, b)) * b,
  ),
  '`mod`': each(
    three,
    ([a, b, c]) => kit.mod(a - b, c),
    ([a, b, c]) => (((a - b) % c) + c) % c,
  ),
  '`modPow`': each(
    three,
    ([a, b, c]) => kit.modPow(a, b, c),
    ([a, b, c]) => Number(modPow(BigInt(a), BigInt(b), BigInt(c))),
    0.2,
  ),
  '`modInverse`': each(
    three,
    ([a]) => kit.modInverse(a, 10_007),
    ([a]) => Number(modPow(BigInt(a), 10_005n, 10_007n)),
    0.2,
  ),
  '`crt`': each(
    () => [23, 41, 509, 13, 401].map((modulus): [number, number] => [random(modulus), modulus]),
    (all) => Number(kit.crt(all)),
    (all) => {
      let [least, period] = [0, 1];
      for (const [rest, modulus] of all) {
        while (least % modulus !== rest) least += period;
        period *= modulus;
      }
      return least;
    },
    0.02,
  ),
  '`solveLinear`': each(
    () =>
      [
        [100 + random(99), random(99), random(9999)],
        [random(99), 100 + random(99), random(9999)],
      ] as const,
    (rows) => kit.solveLinear(rows)![0]!.denominator === 1n,
    ([[a, b, e], [c, d, f]]) => (e * d - b * f) % (a * d - b * c) === 0,
    0.02,
  ),
  '`bisect`': each(
    three,
    ([square]) => kit.bisect(0, 1e6, (n) => n * n > square),
    ([square]) => {
      let [low, high] = [0, 1e6];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (middle * middle > square) high = middle;
        else low = middle + 1;
      }
      return low;
    },
  ),
  '`range`': each(
    () => random(20),
    kit.range,
    (length) => Array.from({ length }, (_, at) => at),
  ),
  '`windows` and `chunks`': whole(
    many,
    (all) => [kit.windows(all, 3), kit.chunks(all, 5)],
    (all) => [
      all.slice(2).map((_, at) => all.slice(at, at + 3)),
      list(all.length / 5, (at) => all.slice(5 * at, 5 * at + 5)),
    ],
  ),
  '`zip`': whole(
    many,
    (all) => kit.zip(all, all),
    (all) => all.map((n, at) => [n, all[at]]),
  ),
  '`minBy` and `maxBy`': whole(
    many,
    (all) => [kit.minBy(all, Math.sin), kit.maxBy(all, Math.sin)],
    (all) => [
      all.reduce((a, b) => (Math.sin(b) < Math.sin(a) ? b : a)),
      all.reduce((a, b) => (Math.sin(b) > Math.sin(a) ? b : a)),
    ],
  ),
  '`permutations`': whole(
    (size) => list(size > 1e4 ? 8 : 6, Number),
    (all) => [...kit.permutations(all)],
    orders,
  ),
  '`combinations`': whole(
    (size) => list(Math.cbrt(6 * size), Number),
    (all) => [...kit.combinations(all, 3)],
    (all) => choices(all, 3),
  ),
  '`cartesian`': whole(
    (size) => list(Math.cbrt(size), Number),
    (all) => [...kit.cartesian(all, all, all)],
    (all) => all.flatMap((a) => all.flatMap((b) => all.map((c) => [a, b, c]))),
  ),
};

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

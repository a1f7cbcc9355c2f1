// The uses that decide a day's time: searching a grid, and keeping things by key.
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
  sideOf,
  STEPS,
  total,
  word,
} from './data.ts';

const { add, around, bfs, dijkstra, grid, memo, turnLeft, turnRight, ValueMap, ValueSet } = kit;

/** Counts keys in a ValueMap, and in a Map under `text`. */
function counting<Key>(make: (size: number) => Key, text: (key: Key) => unknown): Case {
  return (size) => {
    const keys = list(3 * size, () => make(size));
    return [
      () => {
        const counts = new ValueMap<Key, number>();
        for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
        return counts.size;
      },
      () => {
        const counts = new Map<unknown, number>();
        for (const key of keys) {
          const name = text(key);
          counts.set(name, (counts.get(name) ?? 0) + 1);
        }
        return counts.size;
      },
    ];
  };
}

const nextInLife = (held: string, lit: number): string =>
  lit === 3 || (lit === 2 && held === '#') ? '#' : '.';

/** Twenty rounds of the game of life. */
function life(step: (map: kit.Grid) => kit.Grid): Case {
  return (size) => {
    const text = maze(size / 8);
    return [
      () => {
        let map = grid(text);
        for (let round = 0; round < 20; round++) map = step(map);
        return String(map);
      },
      () => {
        let rows = rowsOf(text);
        for (let round = 0; round < 20; round++) {
          rows = rows.map((line, row) =>
            line.map((held, column) => {
              let lit = 0;
              for (let down = -1; down <= 1; down++) {
                for (let right = -1; right <= 1; right++)
                  if ((down || right) && rows[row + down]?.[column + right] === '#') lit++;
              }
              return nextInLife(held, lit);
            }),
          );
        }
        return rows.map((row) => row.join('')).join('\n');
      },
    ];
  };
}

export const USES: Record<string, Case> = {
  '`dijkstra` on `{ at, way }`'(size) {
    const text = maze(size / 2);
    return [
      () => {
        const yard = grid(text);
        return dijkstra({
          start: { at: yard.find('S'), way: kit.RIGHT },
          goal: ({ at }) => yard.get(at) === 'E',
          *next({ at, way }) {
            if ((yard.get(add(at, way)) ?? '#') !== '#') yield [{ at: add(at, way), way }, 1];
            for (const turn of [turnLeft, turnRight]) yield [{ at, way: turn(way) }, 5];
          },
        }).cost;
      },
      () => {
        const [rows, heap, best] = [
          rowsOf(text),
          new Heap<[number, number, number]>(),
          new Map<string, number>(),
        ];
        const reach = (row: number, column: number, way: number, cost: number): void => {
          const key = `${row},${column},${way}`;
          if (cost >= (best.get(key) ?? Infinity)) return;
          best.set(key, cost);
          heap.push(cost, [row, column, way]);
        };
        for (reach(0, 0, 1, 0); ;) {
          const [cost, [row, column, way]] = heap.pop();
          if (rows[row]![column] === 'E') return cost;
          const r = row + STEPS[way]![0],
            c = column + STEPS[way]![1];
          if ((rows[r]?.[c] ?? '#') !== '#') reach(r, c, way, cost + 1);
          for (const turn of [1, 3]) reach(row, column, (way + turn) % 4, cost + 5);
        }
      },
    ];
  },
  '`bfs` with `neighbours` and `get`'(size) {
    const text = maze(size);
    return [
      () => {
        const map = grid(text);
        return bfs({
          start: map.find('S'),
          next: (cell) => map.neighbours(cell).filter((to) => map.get(to) !== '#'),
          goal: (cell) => map.get(cell) === 'E',
        }).cost;
      },
      () => bfsByHand(text),
    ];
  },
  '`gridBfs` and its `costs`'(size) {
    const text = maze(size);
    return [
      () => {
        const map = grid(text);
        const { costs } = kit.gridBfs({ grid: map, start: [0, 0], open: (to) => to !== '#' });
        return costs.get(map.find('E'));
      },
      () => bfsByHand(text),
    ];
  },
  '`regions` of a grid'(size) {
    const text = maze(size);
    return [
      () => kit.regions(grid(text).cells('.'), around).length,
      () => {
        const [rows, seen] = [rowsOf(text), new Set<string>()];
        const regions: kit.Cell[][] = [];
        const take = (region: kit.Cell[], row: number, column: number): kit.Cell[] => {
          const key = `${row},${column}`;
          if (rows[row]?.[column] === '.' && !seen.has(key) && seen.add(key))
            region.push([row, column]);
          return region;
        };
        rows.forEach((line, row) =>
          line.forEach((_, column) => {
            const region = take([], row, column);
            for (const [r, c] of region)
              for (const [down, right] of STEPS) take(region, r + down, c + right);
            if (region.length > 0) regions.push(region);
          }),
        );
        return regions.length;
      },
    ];
  },
  '`bfs` on strings'(size) {
    const start = 'a'.repeat(Math.round(Math.log(size) / Math.log(3)));
    const next = (state: string): string[] => [...'abc'].map((letter) => state.slice(1) + letter);
    return [
      () => bfs({ start, next }).costs.size,
      () => {
        const steps = new Map([[start, 0]]);
        for (const [state, cost] of steps)
          for (const to of next(state)) if (!steps.has(to)) steps.set(to, cost + 1);
        return steps.size;
      },
    ];
  },
  '`ValueSet` of nested arrays'(size) {
    const keys = list(2 * size, () => [numbers(2, sideOf(size)), numbers(2, 2)]);
    return [() => new ValueSet(keys).size, () => new Set(keys.map((key) => key.join(';'))).size];
  },
  '`Counter` of strings'(size) {
    const words = list(5 * size, () => word(size));
    return [
      () => new kit.Counter(words).size,
      () => {
        const counts = new Map<string, number>();
        for (const one of words) counts.set(one, (counts.get(one) ?? 0) + 1);
        return counts.size;
      },
    ];
  },
  '`memo` on a string'(size) {
    const designs = list(size / 20, () => numbers(40, 3).join(''));
    const towels = ['0', '1', '2', '01', '12', '120', '22'];
    const count = (design: string, ways: (rest: string) => number): number =>
      design === ''
        ? 1
        : total(towels, (towel) =>
            design.startsWith(towel) ? ways(design.slice(towel.length)) : 0,
          );
    const known = new Map<string, number>();
    const byKit: (design: string) => number = memo((design: string) => count(design, byKit));
    function byHand(design: string): number {
      if (!known.has(design)) known.set(design, count(design, byHand));
      return known.get(design)!;
    }
    return [() => total(designs, byKit), () => total(designs, byHand)];
  },
  '`memo` on mixed arguments'(size) {
    const calls = list(3 * size, () => ({
      name: word(20),
      left: random(size / 40),
      isLate: random(2) > 0,
    }));
    const known = new Map<string, number>();
    const work = (name: string, left: number, isLate: boolean): number =>
      name.length + left + Number(isLate);
    const byKit = memo(work);
    function byHand(name: string, left: number, isLate: boolean): number {
      const key = `${name},${left},${isLate}`;
      if (!known.has(key)) known.set(key, work(name, left, isLate));
      return known.get(key)!;
    }
    const run = (solve: typeof work) => () =>
      total(calls, ({ name, left, isLate }) => solve(name, left, isLate));
    return [run(byKit), run(byHand)];
  },
  '`ValueMap` with number keys': counting(random, (key) => key),
  '`ValueMap` with string keys': counting(word, (key) => key),
  '`ValueMap` with cells as keys': counting(
    (size) => numbers(2, sideOf(size)),
    (key) => `${key[0]},${key[1]}`,
  ),
  '`ValueMap` with objects as keys': counting(
    (size) => ({ x: random(size / 8), name: word(8) }),
    ({ x, name }) => `${x},${name}`,
  ),
  'life through `cells`, `neighbours` and `get`': life((before) => {
    const map = before.copy();
    for (const cell of before.cells()) {
      const lit = before
        .neighbours(cell, { diagonals: true })
        .filter((to) => before.get(to) === '#');
      map.set(cell, nextInLife(before.get(cell)!, lit.length));
    }
    return map;
  }),
  'life through `map` and `countAround`': life((map) =>
    map.map((held, cell) => nextInLife(held, map.countAround(cell, '#', { diagonals: true }))),
  ),
  '`add`, `turnRight` and `manhattan`'(size) {
    const turns = numbers(10 * size, 3);
    return [
      () => {
        let [at, way, far]: [kit.Cell, kit.Cell, number] = [[0, 0], kit.UP, 0];
        for (const turn of turns) {
          if (turn === 0) way = turnRight(way);
          at = add(at, way);
          far += kit.manhattan(at, [0, 0]);
        }
        return far;
      },
      () => {
        let [at, way, far]: [kit.Cell, kit.Cell, number] = [[0, 0], [-1, 0], 0];
        for (const turn of turns) {
          if (turn === 0) way = [way[1], -way[0]];
          at = [at[0] + way[0], at[1] + way[1]];
          far += Math.abs(at[0]) + Math.abs(at[1]);
        }
        return far;
      },
    ];
  },
  '`sortBy` a tuple'(size) {
    const units = list(size, () => ({ health: random(200), at: numbers(2, 999) as kit.Cell }));
    return [
      () => kit.sortBy(units, ({ health, at }) => [health, at[0], at[1]]),
      () => units.toSorted((a, b) => a.health - b.health || a.at[0] - b.at[0] || a.at[1] - b.at[1]),
    ];
  },
  '`ints` of each line'(size) {
    const text = list(
      size,
      () => `p=${random(999)},${random(999)} v=-${1 + random(99)},${random(99)}`,
    ).join('\n');
    return [
      () => kit.lines(text).map(kit.ints),
      () => text.split('\n').map((line) => line.match(/-?\d+/g)!.map(Number)),
    ];
  },
  '`pairs` with `squaredDistance`'(size) {
    const points = list(sideOf(50 * size), () => numbers(3, 10_000));
    return [
      () => {
        let close = 0;
        for (const [a, b] of kit.pairs(points)) if (kit.squaredDistance(a, b) < 1e7) close++;
        return close;
      },
      () => {
        const distance = (a: number[], b: number[]): number =>
          (a[0]! - b[0]!) ** 2 + (a[1]! - b[1]!) ** 2 + (a[2]! - b[2]!) ** 2;
        let close = 0;
        for (let i = 0; i < points.length; i++) {
          for (let j = i + 1; j < points.length; j++)
            if (distance(points[i]!, points[j]!) < 1e7) close++;
        }
        return close;
      },
    ];
  },
};

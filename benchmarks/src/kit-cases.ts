// Each case as a player would write it with the kit, and by hand with strings for keys. It runs
// one of them once and prints the result and the time, so that every call is a cold one.
import { dijkstra, memo, ValueMap } from '@p/kit';

type State = [row: number, column: number, direction: number];
type Steps = (state: State) => [State, number][];

const SIDE = 141;
// prettier-ignore
const WAYS = [[-1, 0], [0, 1], [1, 0], [0, -1]] as const;

let seed = 1;
const random = (limit: number): number => (seed = (seed * 48271) % 2147483647) % limit;
const tolls = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => 1 + random(9)));

/** Turn, and then go from `fewest` to `most` cells. */
function stepsOf(fewest: number, most: number): Steps {
  return ([row, column, direction]) => {
    const found: [State, number][] = [];
    for (const turned of [(direction + 1) % 4, (direction + 3) % 4]) {
      const way = WAYS[turned]!;
      for (let far = 1, cost = 0; far <= most; far++) {
        const down = row + far * way[0];
        const right = column + far * way[1];
        if (down < 0 || right < 0 || down >= SIDE || right >= SIDE) break;
        cost += tolls[down]![right]!;
        if (far >= fewest) found.push([[down, right, turned], cost]);
      }
    }
    return found;
  };
}
const isGoal = (state: State): boolean => state[0] === SIDE - 1 && state[1] === SIDE - 1;

function dijkstraByHand(steps: Steps): number | undefined {
  const heap: [number, State][] = [[0, [0, 0, 1]]];
  const best = new Map([['0,0,1', 0]]);
  const swap = (a: number, b: number): unknown => ([heap[a], heap[b]] = [heap[b]!, heap[a]!]);
  while (heap.length > 0) {
    swap(0, heap.length - 1);
    const [cost, state] = heap.pop()!;
    for (let at = 0, child; (child = 2 * at + 1) < heap.length; at = child) {
      if (child + 1 < heap.length && heap[child + 1]![0] < heap[child]![0]) child++;
      if (heap[at]![0] <= heap[child]![0]) break;
      swap(at, child);
    }
    if (cost > best.get(state.join())!) continue;
    if (isGoal(state)) return cost;
    for (const [next, toll] of steps(state)) {
      const key = next.join();
      if (cost + toll >= (best.get(key) ?? Infinity)) continue;
      best.set(key, cost + toll);
      let at = heap.push([cost + toll, next]) - 1;
      for (; at > 0 && heap[(at - 1) >> 1]![0] > heap[at]![0]; at = (at - 1) >> 1)
        swap(at, (at - 1) >> 1);
    }
  }
  return undefined;
}

function bothParts(search: (steps: Steps) => number | undefined): string {
  return [stepsOf(1, 3), stepsOf(4, 10)].map(search).join();
}

/** Visits each of `keys` cells three times, and starts afresh until it has made three million visits. */
function visit(keys: number, start: () => (row: number, column: number) => number): number {
  const side = Math.sqrt(keys);
  let total = 0;
  for (let round = 0; round < 1e6 / keys; round++) {
    const touch = start();
    for (let at = 0; at < 3 * keys; at++) total += touch(Math.floor(at / side) % side, at % side);
  }
  return total;
}

const CASES: Record<string, Record<string, (keys: number) => unknown>> = {
  dijkstra: {
    kit: () => bothParts((next) => dijkstra<State>({ start: [0, 0, 1], next, goal: isGoal }).cost),
    hand: () => bothParts(dijkstraByHand),
  },
  map: {
    kit: (keys) =>
      visit(keys, () => {
        const counts = new ValueMap<number[], number>();
        return (row, column) => {
          const key = [row, column];
          return counts.set(key, (counts.get(key) ?? 0) + 1).size;
        };
      }),
    hand: (keys) =>
      visit(keys, () => {
        const counts = new Map<string, number>();
        return (row, column) => {
          const key = [row, column].join();
          return counts.set(key, (counts.get(key) ?? 0) + 1).size;
        };
      }),
  },
  memo: {
    kit: (keys) => visit(keys, () => memo((row: number, column: number) => row ^ column)),
    hand: (keys) =>
      visit(keys, () => {
        const known = new Map<string, number>();
        return (row, column) => {
          const key = [row, column].join();
          let result = known.get(key);
          if (result === undefined) known.set(key, (result = row ^ column));
          return result;
        };
      }),
  },
  /** `keys` of a family that a weak hash would put into few buckets. */
  family: Object.fromEntries(
    Object.entries({
      'a dense grid': (n: number) => [n % 512, n >> 9],
      'multiples of 2^32': (n: number) => [n * 2 ** 32, 0],
      'bigints, multiples of 2^64': (n: number) => BigInt(n) << 64n,
      fractions: (n: number) => [n / 2 ** 30],
      'long strings': (n: number) => `${'x'.repeat(n % 100 === 0 ? 20_000 : 0)}${n}`,
    }).map(([name, keyOf]) => [
      name,
      (keys: number) => new ValueMap(Array.from({ length: keys }, (_, n) => [keyOf(n), n])).size,
    ]),
  ),
};

const [name, side, keys] = process.argv.slice(2);
const start = performance.now();
const result = CASES[name!]![side!]!(Number(keys));
console.log(JSON.stringify({ result, ms: performance.now() - start }));

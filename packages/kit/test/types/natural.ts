// Programs as players write them. `pnpm typecheck` checks this file under a day's settings.
import * as kit from '../../src/index.ts';
import type { Cell, Grid } from '../../src/index.ts';

const { add, around, bfs, dijkstra, flood, grid, ints, RIGHT, ValueMap, ValueSet } = kit;

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
/** `typeOf(value).is<T>(true)` passes only if the value has just that type. */
declare function typeOf<Actual>(value: Actual): {
  is<Expected>(same: Same<Actual, Expected>): void;
};

declare const text: string;
const map = grid(text);
const cells = map.cells();
const point = ints(text);
const points = kit.lines(text).map(ints);
const corner = [map.height - 1, map.width - 1];

// Any array of numbers passes for a key of numbers, and what comes out keeps its length.
const walk = kit.gridBfs({ grid: map, start: point, goal: corner, open: (to) => to !== '#' });
walk.costs.get(corner);
walk.path(corner);
walk.onBestPaths().has(point);
const seen = new ValueSet(cells);
typeOf(seen).is<kit.ValueSet<Cell>>(true);
seen.add(point).delete(point);
typeOf(seen.union(points).intersection(points).difference(points)).is<kit.ValueSet<Cell>>(true);
points.filter((other) => seen.has(other));
new ValueSet<Cell>(points);
typeOf(new ValueSet(points)).is<kit.ValueSet<number[]>>(true);
typeOf(new ValueSet('ab')).is<kit.ValueSet<string>>(true);
new ValueSet([1, 2]).add(3);
const names = new ValueMap(cells.map((cell) => [cell, 'a']));
typeOf(names).is<kit.ValueMap<Cell, string>>(true);
names.set(point, 'b').get(point);
new ValueMap<Cell, number>(points.map((other) => [other, 1]));
new kit.Counter(cells).add(point).get(point);
kit.groupBy(cells, (cell) => cell).get(point);
new kit.UnionFind(cells).join(point, corner);
new kit.UnionFind(cells).connected(point, corner);
kit.count(cells, point);
kit.equal(cells[0], point);
kit.equal(point, RIGHT);
kit.equal([1, 2], RIGHT);
flood([0, 0, 0], around).has(point);
flood([0, 0], (cell) => points.map((step) => add(step, cell))).has(point);
typeOf(kit.regions(cells, () => points)).is<Cell[][]>(true);
kit.topologicalOrder(cells, () => points);
kit.afterSteps(cells[0], (cell) => cell.map((axis) => axis % 3), 9);
bfs({ start: [0, 0], next: () => points }).costs.get(corner);
bfs({ start: point, next: map.neighbours }).costs.get(corner);
bfs({ starts: points, next: (cell: Cell) => map.neighbours(cell) });
typeOf(bfs({ start: [0, 0], next: map.neighbours }).path()).is<Cell[] | undefined>(true);
kit.merge(points);
kit.subtract(points, kit.intersect(points, points));
kit.volume(kit.overlap(points, points) ?? points);

// So it does inside a larger key.
const drive = dijkstra({
  start: { at: cells[0], way: RIGHT },
  next: ({ way }) => [[{ at: point, way }, 1]],
});
drive.costs.get({ at: corner, way: point });
const pair = [point, RIGHT];
new ValueSet<[Cell, Cell]>().has(pair);
new ValueSet<[Cell, string]>().has([point, 'a']);
interface Cart {
  at: Cell;
  name: string;
}
new ValueSet<Cart>().has({ at: point, name: 'a' });

type Nested = number | [Nested, Nested] | Nested[];
new ValueSet<Nested>().has([[1, 2], 3]);
kit.equal<Nested>([1, [2]], 3);

// Generic code, and a set of cells in place of a set of points.
export const isIn = <T>(set: kit.ValueSet<T>, value: T) => set.has(value);
export const setOf = <T>(values: T[]): kit.ValueSet<T> => new ValueSet(values);
export const reach = <T extends object>(start: T, next: (from: T) => T[]) => bfs({ start, next });
export const wider: kit.ValueSet<number[]> = seen;
export const costs: kit.ValueMap<number[], number> = walk.costs;

// A memo's parameter may have a default in place of a type.
const best = kit.memo((total: number, at = 0, list: number[] = []): number =>
  at >= list.length ? total : best(total + list[at], at + 1, list),
);
typeOf(best(1)).is<number>(true);
// @ts-expect-error: the types that are written still count
best('1');

// A graph.
const net = kit.graph(cells.map((cell): [Cell, Cell] => [cell, add(cell, RIGHT)]));
net.longestPath(point, corner);
net.countPaths(point, corner);
net.distances().get(point)?.get(corner);
typeOf(bfs({ start: cells[0], next: net.neighbours }).path()).is<Cell[] | undefined>(true);

// A mapped grid holds text or numbers, unless it is given a narrower type.
type Tile = '#' | '.';
typeOf(map.map((held) => (held === '#' ? '#' : '.'))).is<Grid>(true);
typeOf(map.map((held) => (held === '#' ? 1 : 0))).is<Grid<number>>(true);
typeOf(map.map((held) => (held === '#' ? null : 0))).is<Grid<number | null>>(true);
typeOf(map.map((held) => held === '#')).is<Grid<boolean>>(true);
typeOf(map.map((_, cell) => cell)).is<Grid<Cell>>(true);
typeOf(map.map(Number)).is<Grid<number>>(true);
typeOf(map.map<Tile>(() => '#')).is<Grid<Tile>>(true);
export const tiles: Grid<Tile> = map.map((held) => (held === '#' ? '#' : '.'));
export const homes: Grid<Cell> = map.map(() => [0, 0]);
export const mapped = <T>(change: (held: string) => T): Grid<T> => map.map(change);
export const first = <T>(change: (held: string) => T): T | undefined => map.map(change).get(0, 0);
export const field = map.map((held) => JSON.parse(held)).get(0, 0).field;
map.map((held) => (held === '#' ? '#' : '.')).set(point, 'O');
seen.map((cell, index) => cell[0] + index);

// @ts-expect-error: text is no cell
seen.has('1,2');
// @ts-expect-error: nor is a number
walk.costs.get(1);
// @ts-expect-error: nor are texts
seen.has(['1', '2']);
// @ts-expect-error: a field is missing
drive.costs.get({ at: corner });
// @ts-expect-error: it takes no node
net.distances(point);
// @ts-expect-error: nor does this
net.minCut(point, corner);
// @ts-expect-error: the options are an object
map.countAround(point, '#', 8);
// @ts-expect-error: its values would be the entries
new kit.Counter([...new kit.Counter('ab')]).get('a');

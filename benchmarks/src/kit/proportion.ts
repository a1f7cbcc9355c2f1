// A grid or a set in a key, against the kit's cheapest way to do without it.
import * as kit from '@p/kit';
import { type Case, list, maze } from './data.ts';

/** The fewest walls on a way right and down, from every cell. */
function fewestWalls(
  map: kit.Grid,
  row: number,
  column: number,
  from: (row: number, column: number) => number,
): number {
  const held = map.at(row, column);
  if (held === undefined) return Infinity;
  if (held === 'E') return 0;
  return Number(held === '#') + Math.min(from(row + 1, column), from(row, column + 1));
}

export const PROPORTION: Record<string, Case> = {
  '`memo((grid, row, column) => …)`, against `memo((row, column) => …)`'() {
    const map = kit.grid(maze(141 * 141));
    const withGrid: (map: kit.Grid, row: number, column: number) => number = kit.memo(
      (map: kit.Grid, row: number, column: number) =>
        fewestWalls(map, row, column, (row, column) => withGrid(map, row, column)),
    );
    const without: (row: number, column: number) => number = kit.memo(
      (row: number, column: number) => fewestWalls(map, row, column, without),
    );
    return [
      () => kit.sum(map.cells(), ([row, column]) => withGrid(map, row, column)),
      () => kit.sum(map.cells(), ([row, column]) => without(row, column)),
    ];
  },
  '`bfs` with a `ValueSet` in each state, against a sorted array'() {
    const names = list(15, (at) => String.fromCharCode(97 + at));
    const doors = (at: number): number[] => [1, 4, 7, 14].map((step) => (at + step) % names.length);
    return [
      () =>
        kit.bfs({
          start: { at: 0, keys: new kit.ValueSet<string>() },
          next: ({ at, keys }) =>
            doors(at).map((to) => ({ at: to, keys: keys.copy().add(names[to]!) })),
        }).costs.size,
      () =>
        kit.bfs({
          start: { at: 0, keys: [] as string[] },
          next: ({ at, keys }) =>
            doors(at).map((to) => ({
              at: to,
              keys: keys.includes(names[to]!) ? keys : [...keys, names[to]!].sort(),
            })),
        }).costs.size,
    ];
  },
};

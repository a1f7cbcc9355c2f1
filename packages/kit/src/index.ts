// Parsing comes along, so that a day needs one import.
export { bigints, blocks, digits, grid, ints, lines, ubigints, uints, words } from '@p/io';
export type { Cell, Grid } from '@p/io';

export * from './blank-grid.ts';
export * from './combinatorics.ts';
export * from './deque.ts';
export * from './draw.ts';
export * from './geometry.ts';
export { type Graph, graph } from './graph/graph.ts';
export { intersect, type Interval, merge, subtract } from './intervals.ts';
export * from './memo/memo.ts';
export * from './numbers/extremes.ts';
export { type Fraction } from './numbers/fraction.ts';
export * from './numbers/linear.ts';
export * from './numbers/modular.ts';
export * from './numbers/totals.ts';
export {
  add,
  around,
  direction,
  manhattan,
  squaredDistance,
  turnLeft,
  turnRight,
} from './points.ts';
export { DIRECTIONS, DOWN, EIGHT_DIRECTIONS, LEFT, RIGHT, UP } from './points.ts';
export * from './ranking.ts';
export * from './search/after-steps.ts';
export * from './search/bfs.ts';
export * from './search/bisect.ts';
export * from './search/dijkstra.ts';
export { gridBfs } from './search/grid-bfs.ts';
export type { Paths } from './search/paths.ts';
export * from './search/priority-queue.ts';
export * from './search/reach.ts';
export * from './search/union-find.ts';
export * from './sequences.ts';
export * from './shared.ts';
export * from './values/counter.ts';
export { groupBy, ValueMap } from './values/map.ts';
export { ValueSet } from './values/set.ts';
export { equal } from './values/value.ts';

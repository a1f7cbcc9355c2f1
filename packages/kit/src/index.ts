// Parsing comes along, so that a day needs one import.
export { bigints, blocks, digits, grid, ints, lines, ubigints, uints, words } from '@p/io';
export type { Cell, Grid } from '@p/io';

export * from './intervals.ts';
export { type Fraction } from './numbers/fraction.ts';
export * from './numbers/linear.ts';
export * from './numbers/modular.ts';
export * from './numbers/totals.ts';
export * from './points.ts';
export * from './search/bisect.ts';
export * from './search/graphs.ts';
export * from './search/paths.ts';
export * from './search/priority-queue.ts';
export * from './search/union-find.ts';
export * from './sequences.ts';
export * from './values/counter.ts';
export * from './values/map.ts';
export * from './values/remember.ts';
export * from './values/set.ts';
export { equal } from './values/value.ts';

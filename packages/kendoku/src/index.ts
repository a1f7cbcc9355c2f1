export { checkIntegrity, checkValidity, type Fault, findFaults } from './model/faults.ts';
export { formatGrid } from './answers/format.ts';
export { generate, growthSizes } from './generate/index.ts';
export { type KendokuOptions, options } from './options.ts';
export type { NestedArray, Operator } from './model/puzzle.ts';
export { note, parsePuzzles } from './read/index.ts';
export { equivalent, explain, part1, part2, solve } from './solve.ts';
export { variants } from './variants.ts';
export { views } from './views/index.ts';

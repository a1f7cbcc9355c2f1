export { checkCover } from './check.ts';
export { explain } from './explain.ts';
export { generate, growthSizes } from './generate.ts';
export { type BricksOptions, options } from './options.ts';
export { note } from './read/index.ts';
export { part1, part2 } from './solve.ts';
export { variants } from './variants.ts';
export { views } from './views/index.ts';

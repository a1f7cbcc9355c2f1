export { countArrangements, part1, part2 } from './solve.ts';
export { generate, growthSizes } from './generate.ts';
export { options, type SpringsOptions } from './options.ts';
export { variants } from './variants.ts';
export { views } from './views.ts';

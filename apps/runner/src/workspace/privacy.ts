import { basename, join, relative } from 'node:path';
import { type Context, isWithin } from './context.ts';
import { SOURCE } from './syntax.ts';

/** A path from inputs/, such as `2023-08/example2.txt`. */
const EXAMPLE_PATH = /^[^\\/]+[\\/]example[^\\/]*$/;

/** All in inputs/ is private, but for the examples at the top of a day's folder. So is any data file that is named like an input. */
export function isPrivate({ home }: Pick<Context, 'home'>, file: string): boolean {
  const inputs = join(home, 'inputs');
  if (!isWithin(inputs, file)) return basename(file).startsWith('input') && !SOURCE.test(file);
  return !EXAMPLE_PATH.test(relative(inputs, file));
}

import { doubled } from './other.ts';
export const ROWS = 4;
export const part1 = () => String(doubled);

import { ROWS } from './index.ts';
export const doubled = ROWS * 2;

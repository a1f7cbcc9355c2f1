import * as other from './other.ts';
export const part1 = () => ((other as { size: number }).size = 2);

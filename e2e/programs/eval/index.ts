import { twice as double } from './other.ts';
const local = 3;
export const part1 = () => double(1) + eval('double(local)');

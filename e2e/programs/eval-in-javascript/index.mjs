import { twice } from './other.ts';
export const part1 = () => eval('twice(3)');

import { nothing } from '@p/io';
export const part1 = () => nothing();

import { one } from '~/one';
import { two } from '#two';
export const part1 = () => one + two;

import helper from './helper.cts';
export const part1 = () => helper.name;

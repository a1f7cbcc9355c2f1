import seven from './other';
export const part1 = () => seven();

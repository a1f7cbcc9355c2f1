const make = (): number => ROWS;
const limit = make();
const ROWS = 4;
export const part1 = () => String(limit);

export const part1 = () => [typeof require, typeof __dirname, typeof module, typeof this].join();

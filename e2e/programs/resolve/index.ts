export const part1 = () =>
  ['both', './missing.txt', 'node:fs'].map((name) => import.meta.resolve(name).split('/').at(-1)).join();

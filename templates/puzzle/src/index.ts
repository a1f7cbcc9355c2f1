import { lines } from '@p/io';

export function part1(input: string) {
  const rows = lines(input);
}

export function part2(input: string) {}

import { lines } from '@p/kit';

export function part1(input: string) {
  const rows = lines(input);
}

export function part2(input: string) {}

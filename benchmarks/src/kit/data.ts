// Seeded inputs, and the plain code that several cases share.
import type { Cell } from '@p/kit';

/** Given a size, it makes an input, and then the same job with the kit and as a player would write it by hand. */
export type Case = (size: number) => [kit: () => unknown, byHand: () => unknown];

let seed = 1;
export const random = (limit: number): number => ((seed = (seed * 48271) % 2147483647) % limit) | 0;
export const list = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));
export const numbers = (length: number, limit: number): number[] =>
  list(length, () => random(limit));
export const word = (limit: number): string => random(limit).toString(36).padStart(4, 'q');
export const sideOf = (size: number): number => Math.round(Math.sqrt(size));

// prettier-ignore
export const STEPS: Cell[] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/** About `size` cells, of which a fifth are walls, from S in one corner to E in the other. */
export function maze(size: number): string {
  const side = sideOf(size);
  const rows = list(side, (row) =>
    list(side, (column): string => (row > 0 && column < side - 1 && random(5) === 0 ? '#' : '.')),
  );
  [rows[0]![0], rows[side - 1]![side - 1]] = ['S', 'E'];
  return rows.map((row) => row.join('')).join('\n');
}

export const rowsOf = (text: string): string[][] => text.split('\n').map((line) => line.split(''));

export function bfsByHand(text: string): number | undefined {
  const rows = rowsOf(text);
  const seen = new Set(['0,0']);
  const queue: [number, number, number][] = [[0, 0, 0]];
  for (const [row, column, steps] of queue) {
    if (rows[row]![column] === 'E') return steps;
    for (const [down, right] of STEPS) {
      const r = row + down,
        c = column + right,
        key = `${r},${c}`;
      if ((rows[r]?.[c] ?? '#') === '#' || seen.has(key)) continue;
      seen.add(key);
      queue.push([r, c, steps + 1]);
    }
  }
  return undefined;
}

export class Heap<T> {
  readonly items: [number, T][] = [];

  push(priority: number, item: T): void {
    const { items } = this;
    for (
      let at = items.push([priority, item]) - 1, up;
      at > 0 && items[(up = (at - 1) >> 1)]![0] > priority;
      at = up
    ) {
      [items[at], items[up]] = [items[up]!, items[at]!];
    }
  }

  pop(): [number, T] {
    const { items } = this;
    const top = items[0]!,
      last = items.pop()!;
    if (items.length > 0) items[0] = last;
    for (let at = 0, child; (child = 2 * at + 1) < items.length; at = child) {
      if (child + 1 < items.length && items[child + 1]![0] < items[child]![0]) child++;
      if (items[at]![0] <= items[child]![0]) break;
      [items[at], items[child]] = [items[child]!, items[at]!];
    }
    return top;
  }
}

export function total<T>(items: Iterable<T>, worth: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += worth(item);
  return sum;
}

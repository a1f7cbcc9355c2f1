import type { BricksOptions } from '../options.ts';
import { extentOf, planOf, squareRows } from './plan.ts';

/** One and several, by pattern. As in the game, stairs face the side of their tall back. */
const NAMES: Record<number, [string, string]> = {
  0b1111: ['block', 'blocks'],
  0b1100: ['bottom slab', 'bottom slabs'],
  0b0011: ['top slab', 'top slabs'],
  0b1110: ['stair facing right', 'stairs facing right'],
  0b1101: ['stair facing left', 'stairs facing left'],
  0b1011: ['upside-down stair facing right', 'upside-down stairs facing right'],
  0b0111: ['upside-down stair facing left', 'upside-down stairs facing left'],
};

/** What to place, from the ground up and from the left. */
export function layers(input: string, given?: BricksOptions): string {
  const plan = planOf(input, given);
  if (plan.noCover) return plan.noCover;
  const { top, left, columns, layers } = extentOf(plan);
  const lines: string[] = [];
  for (const squares of squareRows(plan)) {
    const layer = layers - (squares[0]!.row - top) / 2;
    if (layer < 1 || layer > layers) continue;
    const patterns = squares
      .filter(({ column }) => column >= left && column < left + 2 * columns)
      .map(({ pattern }) => pattern);
    lines.push(`layer ${layer}: ${runsOf(patterns).join(', ') || 'nothing'}`);
  }
  return lines.reverse().join('\n');
}

function runsOf(patterns: number[]): string[] {
  const runs: string[] = [];
  const end = patterns.findLastIndex((pattern) => pattern !== 0) + 1;
  for (let start = 0, next = 0; start < end; start = next) {
    while (patterns[next] === patterns[start]) next++;
    const [count, names] = [next - start, NAMES[patterns[start]!]];
    runs.push(names ? `${count} ${names[Number(count > 1)]}` : `gap ${count}`);
  }
  return runs;
}

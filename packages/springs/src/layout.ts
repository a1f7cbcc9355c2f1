// Where groups can go. Pack every group as far left as it goes, with one working spring after each.
// The cells left over are the row's slack, and an arrangement is then a shift for each group, from
// 0 to the slack, that never gets smaller from one group to the next.
import { MAX_CELLS, type Row } from './parse.ts';

/** The number of different shifts: the slack plus one. Zero or less if the groups cannot fit. */
export function shiftCount(row: Row, copies: number): number {
  return (row.length + 1 - row.needed) * copies + 1;
}

const buffer = new Int32Array(MAX_CELLS + 1);

/**
 * For each cell of the unfolded row, the largest group that can end just before it, or -1 if the
 * cell is damaged and so can end nothing. One look-up then tells whether a group fits. The unknown
 * cell after the last copy ends the last group. The next call overwrites the result.
 */
export function measureRoom({ cells, length }: Row, copies: number): Int32Array {
  const room = buffer;
  const period = length + 1;
  const end = period * copies;
  let run = 0;
  for (let at = 0, index = 0; at < end; at++) {
    const cell = cells[index]!;
    room[at] = run | ((cell << 31) >> 31);
    run = (run + 1) & ((cell << 30) >> 31);
    if (++index === period) index = 0;
  }
  return room;
}

// Where groups can go. Pack every group as far left as it goes, with one working spring after each.
// The cells left over are the row's slack, and an arrangement is then a shift for each group, from
// 0 to the slack, that never gets smaller from one group to the next.
import type { Row } from './parse.ts';

/** The number of different shifts: the slack plus one. Zero or less if the groups cannot fit. */
export function shiftCount(row: Row, copies: number): number {
  return (row.length + 1 - row.needed) * copies + 1;
}

/**
 * Fills `room` with, for each cell of the unfolded row, the largest group that can end just before
 * it, or -1 if the cell is damaged and so can end nothing. One look-up then tells whether a group
 * fits. The unknown cell after the last copy ends the last group.
 */
export function measureRoom({ cells, length }: Row, copies: number, room: Int32Array): void {
  const period = length + 1;
  let run = 0;
  for (let index = 0; index < period; index++) {
    const cell = cells[index]!;
    room[index] = run | ((cell << 31) >> 31);
    run = (run + 1) & ((cell << 30) >> 31);
  }
  if (copies === 1) return;
  // The later copies differ from the first only up to their first working spring, where the room
  // reaches back into the copy before. It need reach no further, as no group is longer than a copy.
  const end = period * copies;
  for (let index = 0; index < period; index++) {
    let space = room[index]!;
    if (space === index) space += run;
    for (let at = period + index; at < end; at += period) room[at] = space;
  }
}

// Where groups can go. Pack every group as far left as it goes, with one working spring after each.
// The cells left over are the row's slack, and an arrangement is then a shift for each group, from
// 0 to the slack, that never gets smaller from one group to the next.
import { ROOM, type Row } from './parse.ts';

// V8 treats a constant of this file as known, which it does not do for an import.
const room = ROOM;

/** The number of different shifts: the slack plus one. Zero or less if the groups cannot fit. */
export function shiftCount(row: Row, copies: number): number {
  return (row.length + 1 - row.needed) * copies + 1;
}

/** Extends the room of a row to all of its copies. The unknown cell after the last one ends the last group. */
export function unfoldRoom({ length }: Row, copies: number): void {
  const period = length + 1;
  // Up to its first working spring, a cell's room is its index. In the second copy, that room reaches back
  // into the first. It need reach no further, as no group is longer than a copy.
  const roomBefore = room[length]! + 1;
  for (let index = 0; index < period; index++) {
    const space = room[index]!;
    const reachesBack = (index - 1 - space) >>> 31;
    room[period + index] = space + roomBefore * reachesBack;
  }
  // So the later copies are like the second. Copying four cells at a time saves most of the loop's own
  // checks. It may run three cells past the end, where nothing counts.
  const end = period * (copies - 1);
  for (let from = period, to = 2 * period; from < end; from += 4, to += 4) {
    room[to] = room[from]!;
    room[to + 1] = room[from + 1]!;
    room[to + 2] = room[from + 2]!;
    room[to + 3] = room[from + 3]!;
  }
}

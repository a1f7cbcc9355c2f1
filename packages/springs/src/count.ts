// Counts the arrangements of a row with a table of groups x shifts (see layout.ts), in time
// groups x slack. Only the table's latest line is kept: ways[j] is the number of ways to place the
// groups so far such that the next one is free to start at shift j. A line is a running sum of the
// line above. It adds where the group fits, and drops to 0 where it would pass a damaged spring.
//
//   ?#??.?? 2,1      shift   0  1  2  3
//   no group yet             1  1  0  0    nothing may skip the #
//   after the 2              1  2  2  2    it starts at cell 0 or 1
//   after the 1              1  1  3  5    the last entry is the count
import { measureRoom, shiftCount } from './layout.ts';
import { MAX_CELLS, type Row } from './parse.ts';

const buffer = new Float64Array(MAX_CELLS + 2);

/** The exact count: a number up to 2^53, a bigint past it. */
export function countRow(row: Row, copies: number): number | bigint {
  const shifts = shiftCount(row, copies);
  if (shifts <= 0) return 0;
  const room = measureRoom(row, copies);
  const count = countInDoubles(row, room, copies, shifts);
  // Entries are only ever added, so one that was rounded makes all that it flows into at least as
  // large. A small result is therefore exact, whatever happened in the table's dead ends.
  return count <= Number.MAX_SAFE_INTEGER ? count : countInBigints(row, room, copies, shifts);
}

function countInDoubles(
  { sizes, groups }: Row,
  room: Int32Array,
  copies: number,
  shifts: number,
): number {
  const ways = buffer;
  for (let shift = 0, free = 1; shift < shifts; shift++) {
    ways[shift] = free;
    if (shift + 1 < shifts) free &= ~room[shift]! >>> 31;
  }
  let start = 0;
  let group = 0;
  let left = groups * copies;
  if (left % 2 === 1) {
    const size = sizes[group]!;
    for (let shift = 0, sum = 0; shift < shifts; shift++) {
      ways[shift] = sum = step(sum, ways[shift]!, room[size + shift]!, size);
    }
    start = size + 1;
    if (++group === groups) group = 0;
    left--;
  }
  // Each addition of a running sum waits for the one before. Working on two lines at once keeps the
  // processor busy meanwhile.
  for (let lowest = 0; left > 0; left -= 2) {
    const firstSize = sizes[group]!;
    if (++group === groups) group = 0;
    const secondSize = sizes[group]!;
    if (++group === groups) group = 0;
    const firstEnd = (start + firstSize) | 0;
    const secondEnd = (firstEnd + 1 + secondSize) | 0;
    while (lowest < shifts && ways[lowest] === 0) lowest++;
    for (let shift = lowest, first = 0, second = 0; shift < shifts; shift++) {
      first = step(first, ways[shift]!, room[(firstEnd + shift) | 0]!, firstSize);
      ways[shift] = second = step(second, first, room[(secondEnd + shift) | 0]!, secondSize);
    }
    start = secondEnd + 1;
  }
  return ways[shifts - 1]!;
}

/** One entry of the table. Sign bits stand in for branches, which the data makes unpredictable. */
function step(sum: number, above: number, space: number, size: number): number {
  const fits = (size - 1 - space) >>> 31;
  const notDamaged = ~space >>> 31;
  return (sum + above * fits) * notDamaged;
}

/**
 * The same table. Adding bigints is slow, so only the range of shifts that can lead to an arrangement
 * is computed.
 */
function countInBigints(row: Row, room: Int32Array, copies: number, shifts: number): bigint {
  const { sizes, groups } = row;
  const latest = latestShifts(row, room, copies, shifts);
  const exactWays = new Array<bigint>(shifts).fill(0n);
  let lowest = 0;
  let highest = -1;
  do exactWays[++highest] = 1n;
  while (highest + 1 < shifts && room[highest]! >= 0);

  for (let group = 0, end = -1; group < groups * copies; group++) {
    const size = sizes[group % groups]!;
    end += size + 1;
    const lastStart = Math.min(highest, latest[group]!);
    while (lowest <= lastStart && room[end + lowest]! < size) lowest++;
    let sum = 0n;
    let shift = lowest;
    for (; shift <= lastStart; shift++) {
      const space = room[end + shift]!;
      if (space >= size) sum += exactWays[shift]!;
      else if (space < 0) sum = 0n;
      exactWays[shift] = sum;
    }
    if (sum > 0n) while (shift < shifts && room[end + shift]! >= 0) exactWays[shift++] = sum;
    highest = shift - 1;
  }
  return highest === shifts - 1 ? exactWays[highest]! : 0n;
}

/** For each group, a shift past which the groups after it no longer find room. */
function latestShifts(
  { sizes, groups, needed }: Row,
  room: Int32Array,
  copies: number,
  shifts: number,
): Int32Array {
  const latest = new Int32Array(groups * copies);
  let shift = shifts - 1;
  for (let group = latest.length - 1, end = needed * copies - 1; group >= 0; group--) {
    const size = sizes[group % groups]!;
    while (shift >= 0 && room[end + shift]! < size) shift--;
    latest[group] = shift;
    end -= size + 1;
  }
  return latest;
}

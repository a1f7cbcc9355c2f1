// Counts the arrangements of a row with a table of groups x shifts (see layout.ts), in time
// groups x slack. Only the table's latest line is kept: ways[j] is the number of ways to place the
// groups so far such that the next one is free to start at shift j. A line is a running sum of the
// line above. It adds where the group fits, and drops to 0 where it would pass a damaged spring.
//
//   ?#??.?? 2,1      shift   0  1  2  3
//   no group yet             1  1  0  0    nothing may skip the #
//   after the 2              1  2  2  2    it starts at cell 0 or 1
//   after the 1              1  1  3  5    the last entry is the count
import { shiftCount, unfoldRoom } from './layout.ts';
import { MAX_CELLS, ROOM, type Row } from './parse.ts';

// Every row reuses these. A function gives them local names, so that V8 looks them up once and not
// at each entry of the table.
const waysBuffer = new Float64Array(MAX_CELLS + 2);
const roomBuffer = ROOM;

/** The exact count: a number up to 2^53, a bigint past it. */
export function countRow(row: Row, copies: number): number | bigint {
  const shifts = shiftCount(row, copies);
  if (shifts <= 0) return 0;
  if (copies > 1) unfoldRoom(row, copies);
  startTable(shifts);
  const count = countInDoubles(row, copies, shifts);
  // Entries are only ever added, so one that was rounded makes all that it flows into at least as
  // large. A small result is therefore exact, whatever happened in the table's dead ends.
  return count <= Number.MAX_SAFE_INTEGER ? count : countInBigints(row, roomBuffer, copies, shifts);
}

/** The line for no group yet: the first group may start anywhere up to the first damaged spring. */
function startTable(shifts: number): void {
  const ways = waysBuffer;
  const room = roomBuffer;
  ways[0] = 1;
  for (let shift = 1, free = 1; shift < shifts; shift++) {
    free &= ~room[shift - 1]! >>> 31;
    ways[shift] = free;
  }
}

/**
 * The rest of the table. Each addition of a running sum waits for the one before, and working on
 * five lines at once keeps the processor busy meanwhile. Five copies of a row then leave no line spare.
 */
function countInDoubles({ sizes, groups }: Row, copies: number, shifts: number): number {
  const ways = waysBuffer;
  const room = roomBuffer;
  const lines = groups * copies;
  let start = 0;
  let lowest = 0;
  for (let line = 0; line < lines; line += 5) {
    const size1 = sizes[line % groups]!;
    const size2 = sizes[(line + 1) % groups]!;
    const size3 = sizes[(line + 2) % groups]!;
    const size4 = sizes[(line + 3) % groups]!;
    const size5 = sizes[(line + 4) % groups]!;
    // The cell just after each group, at shift 0.
    const end1 = start + size1;
    const end2 = end1 + 1 + size2;
    const end3 = end2 + 1 + size3;
    const end4 = end3 + 1 + size4;
    const end5 = end4 + 1 + size5;
    start = end5 + 1;

    // The zeros that begin a line also begin every line below it.
    while (lowest < shifts && ways[lowest] === 0) lowest++;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let sum4 = 0;
    let sum5 = 0;
    for (let shift = lowest; shift < shifts; shift++) {
      // `| 0` spares V8 a check for overflow.
      sum1 = step(sum1, ways[shift]!, room[(end1 + shift) | 0]!, size1);
      sum2 = step(sum2, sum1, room[(end2 + shift) | 0]!, size2);
      sum3 = step(sum3, sum2, room[(end3 + shift) | 0]!, size3);
      sum4 = step(sum4, sum3, room[(end4 + shift) | 0]!, size4);
      sum5 = step(sum5, sum4, room[(end5 + shift) | 0]!, size5);
      ways[shift] = sum5;
    }

    // The table may have ended before the fifth line. The spare lines below it are then ignored.
    if (line + 1 === lines) return sum1;
    if (line + 2 === lines) return sum2;
    if (line + 3 === lines) return sum3;
    if (line + 4 === lines) return sum4;
  }
  return ways[shifts - 1]!;
}

/**
 * One entry of the table. Sign bits stand in for branches, which the data makes unpredictable. It is
 * a `const` because a `function` can be reassigned, which V8 would check for inside the loop.
 */
const step = (sum: number, above: number, space: number, size: number): number => {
  const fits = (size - 1 - space) >>> 31;
  const notDamaged = ~space >>> 31;
  return sum * notDamaged + above * fits;
};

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

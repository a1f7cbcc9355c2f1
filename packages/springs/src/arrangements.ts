// What the arrangements of a row look like, without listing them all. The table of count.ts is
// filled backwards with yes or no: can the row still be finished from this group and shift? A walk
// that only takes steps marked yes never meets a dead end. Time and memory are groups x slack.
import { shiftCount } from './layout.ts';
import type { Row } from './parse.ts';

const CAN_SKIP = 0b01;
const CAN_PLACE = 0b10;

interface Moves {
  /** Where each group starts at shift 0. The last entry is where the cells after them start. */
  starts: number[];
  /** For each group and shift, the moves that lead to an arrangement. */
  table: Uint8Array[];
}

function viableMoves(row: Row): Moves | null {
  const shifts = shiftCount(row, 1);
  if (shifts <= 0) return null;
  const { room } = row;
  const starts = [0];
  for (const size of row.sizes.subarray(0, row.groups)) starts.push(starts.at(-1)! + size + 1);
  const table = starts.map(() => new Uint8Array(shifts));
  // With every group placed and no cell left, the row is finished.
  table[row.groups]![shifts - 1] = CAN_PLACE;
  for (let group = row.groups; group >= 0; group--) {
    const [line, below, start] = [table[group]!, table[group + 1], starts[group]!];
    const size = row.sizes[group]!;
    for (let shift = shifts - 1; shift >= 0; shift--) {
      if (line[shift + 1] && room[start + shift]! >= 0) line[shift]! |= CAN_SKIP;
      if (below?.[shift] && room[start + shift + size]! >= size) line[shift]! |= CAN_PLACE;
    }
  }
  return table[0]![0] ? { starts, table } : null;
}

/** The row with every cell filled in that is the same in all arrangements; null if it has none. */
export function forcedCells(row: Row): string | null {
  const moves = viableMoves(row);
  if (!moves) return null;
  const mayWork = new Uint8Array(row.length + 2);
  const longestGroupFrom = new Int32Array(row.length + 1);
  const reached = new Uint8Array(moves.table[0]!.length);
  reached[0] = 1;
  moves.table.forEach((line, group) => {
    const size = row.sizes[group]!;
    line.forEach((move, shift) => {
      if (!reached[shift]) return;
      const at = moves.starts[group]! + shift;
      if (move & CAN_SKIP) reached[shift + 1] = mayWork[at] = 1;
      if (move & CAN_PLACE && group < row.groups) {
        longestGroupFrom[at] = Math.max(longestGroupFrom[at]!, size);
        mayWork[at + size] = 1;
      } else reached[shift] = 0;
    });
  });
  let damagedUntil = 0;
  return Array.from({ length: row.length }, (_, at) => {
    damagedUntil = Math.max(damagedUntil, at + longestGroupFrom[at]!);
    return at >= damagedUntil ? '.' : mayWork[at] ? '?' : '#';
  }).join('');
}

/** The arrangements one at a time, those with damaged springs further left first. */
export function* arrangements(row: Row): Generator<string, void> {
  const { length, groups } = row;
  const sizes = row.sizes.slice(0, groups);
  const moves = viableMoves(row);
  if (!moves) return;
  const shifts = new Array<number>(groups).fill(0);
  for (let group = 0, shift = 0; ; shift = shifts[group]! + 1) {
    for (; group < groups; group++) {
      while (!(moves.table[group]![shift]! & CAN_PLACE)) shift++;
      shifts[group] = shift;
    }
    const cells = new Array<string>(length).fill('.');
    sizes.forEach((size, index) => {
      const start = moves.starts[index]! + shifts[index]!;
      cells.fill('#', start, start + size);
    });
    yield cells.join('');
    group = shifts.findLastIndex((placed, index) => moves.table[index]![placed]! & CAN_SKIP);
    if (group < 0) return;
  }
}

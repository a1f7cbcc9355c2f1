// The end of a run of several puzzles: each one's share of the time, and the total.
import type { Subject } from '../run/solve.ts';
import { type PartCost, totalMs, totalsByPuzzle } from '../total.ts';
import { formatTime, withoutFailed } from '../units.ts';
import { createRowPrinter, puzzleColumn, TIME_WIDTH } from './rows.ts';
import { colours, print } from './terminal.ts';

export interface Layout {
  /** The names of all the puzzles in the run. */
  names: string[];
  markdown?: boolean;
  /** The slowest come first. */
  slowest?: boolean;
}

const BAR_WIDTH = 30;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** `records` are all of the run's, and `costs` those of the parts that were timed. */
export function printTotals(records: Subject[], costs: PartCost[], layout: Layout): void {
  if (records.length === 0) return;
  const total = totalMs(costs);
  const puzzles = totalsByPuzzle(costs);
  if (layout.slowest) puzzles.sort((a, b) => b.ms - a.ms);
  const printRow = createRowPrinter(
    [
      puzzleColumn(layout.names),
      { title: 'time', width: TIME_WIDTH, align: 'right' },
      { title: 'share', width: '100.0%'.length, align: 'right' },
      { title: '' },
    ],
    layout.markdown,
  );
  print('');
  for (const { puzzle, ms } of puzzles) {
    const share = ms / total || 0;
    printRow([puzzle, formatTime(ms), `${(100 * share).toFixed(1)}%`, colours.cyan(bar(share))]);
  }
  const failedCount = records.filter(({ failure }) => failure).length;
  const caveat = failedCount > 0 ? colours.red(withoutFailed(failedCount, 'part')) : '';
  printRow([
    colours.bold('total'),
    colours.bold(puzzles.length > 0 ? formatTime(total) : ''),
    '',
    caveat,
  ]);
}

function bar(share: number): string {
  const eighths = Math.max(1, Math.round(share * BAR_WIDTH * 8));
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

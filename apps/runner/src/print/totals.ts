// The end of a run of several puzzles: each one's share of the time, and the total.
import type { Subject } from '../run/solve.ts';
import { type PartCost, totalMs, totalsByPuzzle } from '../total.ts';
import { formatTime, withoutFailed } from '../units.ts';
import { type Column, createRowPrinter, puzzleColumn, TIME_WIDTH } from './rows.ts';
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

/**
 * `records` are all of the run's. `columns` have the costs of the parts that were timed, under each title.
 * The shares go by the column `leading`.
 */
export function printTotals<Title extends string>(
  records: Subject[],
  columns: Record<Title, PartCost[]>,
  leading: Title,
  layout: Layout,
): void {
  if (records.length === 0) return;
  const titles = Object.keys(columns) as Title[];
  const total = totalMs(columns[leading]);
  const puzzles = totalsByPuzzle(columns[leading]);
  if (layout.slowest) puzzles.sort((a, b) => b.ms - a.ms);
  const printRow = createRowPrinter(
    [
      puzzleColumn(layout.names),
      ...titles.map((title): Column => ({ title, width: TIME_WIDTH, align: 'right' })),
      { title: 'share', width: '100.0%'.length, align: 'right' },
      { title: '' },
    ],
    layout.markdown,
  );
  const timesOf = (isCounted: (part: PartCost) => boolean): string[] =>
    titles.map((title) => formatTime(totalMs(columns[title].filter(isCounted))));

  print('');
  for (const { puzzle, ms } of puzzles) {
    const share = ms / total || 0;
    const times = timesOf((part) => part.puzzle === puzzle);
    printRow([puzzle, ...times, `${(100 * share).toFixed(1)}%`, colours.cyan(bar(share))]);
  }
  const failedCount = records.filter(({ failure }) => failure).length;
  const caveat = failedCount > 0 ? colours.red(withoutFailed(failedCount, 'part')) : '';
  const totals = timesOf(() => true).map((time) => (puzzles.length > 0 ? colours.bold(time) : ''));
  printRow([colours.bold('total'), ...totals, '', caveat]);
}

function bar(share: number): string {
  const eighths = Math.max(1, Math.round(share * BAR_WIDTH * 8));
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

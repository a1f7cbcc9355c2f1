// The table of `bench --against`: for each part, a row for cold and one for warm.
import { escapeControls } from '@p/io';
import type { Comparison } from '../bench/against.ts';
import type { Measurement } from '../bench/measure.ts';
import { withoutControls } from '../text.ts';
import { costIn, type Figure, totalMs } from '../total.ts';
import { besideTheTime, formatChange, formatTime } from '../units.ts';
import {
  type BenchPrinter,
  BOTH,
  costsOf,
  MARKED_WIDTH,
  printFootnotes,
  REASONS,
  warmCell,
} from './bench.ts';
import { type Column, createRowPrinter, puzzleColumn } from './rows.ts';
import { colours, print, printNote } from './terminal.ts';
import type { Layout } from './totals.ts';

export function comparisonsPrinter(layout: Layout, ref: string): BenchPrinter<Comparison> {
  const columns: Column[] = [
    puzzleColumn(layout.names),
    { title: 'part', align: 'right' },
    { title: 'time' },
    { title: escapeControls(ref), width: MARKED_WIDTH, align: 'right' },
    { title: 'working tree', align: 'right' },
    { title: 'verdict', width: '1,000× faster'.length },
    { title: '' },
  ];
  const printRow = createRowPrinter(columns, layout.markdown);
  return {
    add(comparisons) {
      for (const comparison of comparisons) {
        const { puzzle, part, note } = comparison;
        for (const cells of rowsOf(comparison)) printRow([puzzle, String(part), ...cells]);
        if (note) printNote(`${puzzle} part ${part}: ${withoutControls(note)}`);
      }
    },
    end(comparisons) {
      printFootnotes([...comparisons, ...comparisons.map(baseOf)]);
      const compared = comparisons.filter(({ ratio }) => ratio !== null);
      if (compared.length === 0) return;
      const scope = compared.length < comparisons.length ? ' of those compared' : '';
      const totals = BOTH.map((figure) => {
        const before = totalMs(costsOf(compared.map(baseOf), figure));
        const now = totalMs(costsOf(compared, figure));
        const label = colours.bold(`total${scope}, ${figure}`);
        const change = colours.bold(formatChange(now / before));
        return `${label}  ${formatTime(before)} at the commit, ${formatTime(now)} now: ${change}`;
      });
      print(`\n${totals.join(layout.markdown ? '  \n' : '\n')}`);
    },
  };
}

function rowsOf(comparison: Comparison): string[][] {
  const { status, coldMs, coldRatio, coldVerdict, ratio, warmVerdict } = comparison;
  if (coldRatio === null || ratio === null) {
    const verdict = colours.dim(status === 'skipped' ? REASONS.skipped! : 'not compared');
    return [coldMs === null ? ['', '', '', verdict] : ['cold', '', formatTime(coldMs), verdict]];
  }
  const versions = [baseOf(comparison), comparison];
  const coldTimes = versions.map((version) => formatTime(version.coldMs!));
  return [
    ['cold', ...coldTimes, verdictCell(coldRatio, coldVerdict), remarkOn(versions, 'cold')],
    [
      'warm',
      ...versions.map(warmCell),
      verdictCell(ratio, warmVerdict),
      remarkOn(versions, 'warm'),
    ],
  ];
}

function verdictCell(ratio: number, verdict: Comparison['coldVerdict']): string {
  if (verdict === 'slower') return colours.red(formatChange(ratio));
  if (verdict === 'faster') return colours.green(formatChange(ratio));
  return verdict === 'same' ? `${ratio.toFixed(2)}× same` : colours.dim(verdict);
}

/** The shared and loading times, as `before → now` if they differ. */
function remarkOn(versions: Measurement[], figure: Figure): string {
  const [before, now] = versions.map((version) =>
    besideTheTime(costIn(version, figure)!).join(' '),
  );
  return before === now ? now! : `${before || 'nothing'} → ${now || 'nothing'}`;
}

/** The figures of the commit that the working tree is compared with. */
function baseOf(comparison: Comparison): Measurement {
  return {
    ...comparison,
    coldMs: comparison.baseColdMs,
    loadMs: comparison.baseLoadMs,
    coldShared: comparison.baseColdShared,
    medianMs: comparison.baseMedianMs,
    shared: comparison.baseShared,
    remembers: comparison.baseRemembers ?? false,
  };
}

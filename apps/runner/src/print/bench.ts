import { escapeControls } from '@p/io';
import type { Comparison } from '../bench/against.ts';
import type { Measurement } from '../bench/measure.ts';
import { withoutControls } from '../text.ts';
import { type PartCost, totalMs } from '../total.ts';
import { besideTheTime, formatCost, formatTime } from '../units.ts';
import { type Column, createRowPrinter, puzzleColumn, TIME_WIDTH } from './rows.ts';
import { logBar, titledTable } from './table.ts';
import { colours, print, printNote } from './terminal.ts';
import { type Layout, printTotals } from './totals.ts';

/** Is given the records of each request as they are ready, and at the end all of them. */
export interface BenchPrinter<T> {
  add(records: T[]): void;
  end(records: T[]): void;
}

const REASONS: Partial<Record<Measurement['status'], string>> = {
  timeout: 'stopped: too slow',
  unsolved: 'not solved yet',
  skipped: 'skipped: no input',
};

const MARKED_WIDTH = TIME_WIDTH + '† '.length;
const PART: Column = { title: 'part', align: 'right' };
const FIGURES: Column[] = [
  { title: 'cold', width: TIME_WIDTH, align: 'right' },
  { title: 'median', width: MARKED_WIDTH, align: 'right' },
  { title: 'p99', width: TIME_WIDTH, align: 'right' },
  { title: 'margin', align: 'right' },
  { title: 'samples', align: 'right' },
];
const MEDIAN_COLUMN = FIGURES.findIndex(({ title }) => title === 'median');

const VERDICT_COLOURS = {
  slower: colours.red,
  faster: colours.green,
  same: (text: string): string => text,
  unchanged: colours.dim,
  'not compared': colours.dim,
};

export function measurementsPrinter(layout: Layout): BenchPrinter<Measurement> {
  const columns = [puzzleColumn(layout.names), PART, ...FIGURES, { title: '' }];
  const printRow = createRowPrinter(columns, layout.markdown);
  return {
    add(entries) {
      for (const entry of entries) {
        const remark = entry.medianMs === null ? reason(entry) : besideTheTime(entry).join(' ');
        printRow([entry.puzzle, String(entry.part), ...figures(entry), remark]);
      }
    },
    end(entries) {
      printFootnotes(entries);
      if (layout.names.length > 1) printTotals(entries, costsOf(entries), layout);
    },
  };
}

/** A table for each part. */
export function variantsPrinter(layout: Layout): BenchPrinter<Measurement> {
  const header = ['variant', ...FIGURES.map(({ title }) => title), 'ratio', 'log scale'];
  let gap = '';
  return {
    add(entries) {
      const title = `${entries[0]!.puzzle} part ${entries[0]!.part}`;
      const rows = [header, ...variantRows(entries)];
      print(gap + titledTable(title, rows, 'lrrrrrrl', layout.markdown));
      gap = '\n';
    },
    end(entries) {
      printFootnotes(entries);
      const defaults = entries.filter(({ variant }) => variant === 'default');
      if (layout.names.length > 1) printTotals(defaults, costsOf(defaults), layout);
    },
  };
}

export function comparisonsPrinter(layout: Layout, ref: string): BenchPrinter<Comparison> {
  const columns: Column[] = [
    puzzleColumn(layout.names),
    PART,
    { title: escapeControls(ref), width: MARKED_WIDTH, align: 'right' },
    { title: 'working tree', align: 'right' },
    { title: 'ratio', align: 'right' },
    { title: 'verdict', width: 'unchanged'.length },
    { title: '' },
  ];
  const printRow = createRowPrinter(columns, layout.markdown);
  return {
    add(comparisons) {
      for (const comparison of comparisons) {
        const { puzzle, part, status, ratio, verdict, note } = comparison;
        const outcome = VERDICT_COLOURS[verdict](status === 'skipped' ? REASONS.skipped! : verdict);
        const base = baseOf(comparison);
        const times = [markedTime(base), markedTime(comparison)];
        const remark = changeBesideTheTime(base, comparison);
        printRow([puzzle, String(part), ...times, formatRatio(ratio), outcome, remark]);
        if (note) printNote(`${puzzle} part ${part}: ${withoutControls(note)}`);
      }
    },
    end(comparisons) {
      printFootnotes(comparisons);
      const compared = comparisons.filter(({ ratio }) => ratio !== null);
      if (compared.length === 0) return;
      const before = totalMs(costsOf(compared.map(baseOf)));
      const now = totalMs(costsOf(compared));
      const label = compared.length < comparisons.length ? 'total of those compared' : 'total';
      const times = `${formatTime(before)} at the commit, ${formatTime(now)} now`;
      print(`\n${colours.bold(label)}  ${times}: ${colours.bold(formatRatio(now / before))}`);
    },
  };
}

/** The shared and loading times, as `before → now` if they differ. */
function changeBesideTheTime(base: Measurement, own: Measurement): string {
  const before = besideTheTime(base).join(' ');
  const now = besideTheTime(own).join(' ');
  return before === now ? now : `${before || 'nothing'} → ${now || 'nothing'}`;
}

/** The figures of the commit that the working tree is compared with. */
function baseOf(comparison: Comparison): Measurement {
  const { baseMedianMs, baseLoadMs, baseShared } = comparison;
  return { ...comparison, medianMs: baseMedianMs, loadMs: baseLoadMs, shared: baseShared };
}

function costsOf(entries: Measurement[]): PartCost[] {
  return entries.flatMap((entry) =>
    entry.medianMs === null ? [] : { ...entry, ms: entry.medianMs },
  );
}

function variantRows(entries: Measurement[]): string[][] {
  // All variants are loaded together, so the same load time is added to each.
  const { medianMs: base, loadMs = 0 } = entries[0]!;
  const medians = entries.flatMap(({ medianMs }) => medianMs ?? []);
  return entries.map((entry) => {
    const { variant, medianMs } = entry;
    if (medianMs === null) return [variant, ...figures(entry), '', reason(entry)];
    const ratio = base === null ? null : (medianMs + loadMs) / (base + loadMs);
    const median = mark(entry) + formatCost({ ...entry, ms: medianMs });
    const cells = figures(entry).with(MEDIAN_COLUMN, median);
    return [variant, ...cells, formatRatio(ratio), logBar(medianMs, medians, 12)];
  });
}

function figures(entry: Measurement): string[] {
  const { coldMs, medianMs, p99Ms, marginPercent, samples } = entry;
  if (medianMs === null) return FIGURES.map(() => '');
  return [
    formatTime(coldMs!),
    markedTime(entry),
    formatTime(p99Ms!),
    marginPercent === null ? '' : `±${marginPercent.toFixed(1)}%`,
    String(samples),
  ];
}

function markedTime(entry: Measurement): string {
  return entry.medianMs === null ? '' : mark(entry) + formatTime(entry.medianMs);
}

function mark({ remembers }: Measurement): string {
  return remembers ? '† ' : '';
}

function formatRatio(ratio: number | null): string {
  return ratio === null ? '' : `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;
}

function reason({ status }: Measurement): string {
  return REASONS[status] ?? colours.red(status);
}

function printFootnotes(entries: Measurement[]): void {
  if (entries.some(({ remembers }) => remembers)) {
    print('\n† The solver remembers work between calls, so only first calls are timed.');
  }
  const lines = inputLines(entries.filter(({ status }) => status !== 'skipped'));
  if (lines.length > 0) print(`\n${colours.dim(lines.join('  \n'))}`);
}

/** Says which inputs were used. A year's are one line, `inputs/…/input.txt`, and not twenty-five. */
function inputLines(entries: Measurement[]): string[] {
  const isOnePuzzle = entries.every(({ puzzle }) => puzzle === entries[0]!.puzzle);
  const puzzlesByInput = new Map<string, Set<string>>();
  for (const { puzzle, input } of entries) {
    const name = isOnePuzzle ? input : input.replace(`inputs/${puzzle}/`, 'inputs/…/');
    const puzzles = puzzlesByInput.get(name) ?? new Set<string>();
    puzzles.add(puzzle);
    puzzlesByInput.set(name, puzzles);
  }
  return Array.from(puzzlesByInput, ([name, puzzles]) => {
    const line = `Input: ${escapeControls(name)}`;
    if (isOnePuzzle || name.endsWith('/input.txt')) return line;
    return `${line} for ${[...puzzles].join(', ')}`;
  });
}

import { escapeControls } from '@p/io';
import type { Measurement } from '../bench/measure.ts';
import { costIn, type Figure, type PartCost, totalMs, wholeMs } from '../total.ts';
import { besideTheTime, formatRatio, formatTime } from '../units.ts';
import { type Column, createRowPrinter, puzzleColumn, TIME_WIDTH } from './rows.ts';
import { logBar, titledTable } from './table.ts';
import { colours, print } from './terminal.ts';
import { type Layout, printTotals } from './totals.ts';

export interface BenchLayout extends Layout {
  /** What shares, ratios and the order go by. */
  figure: Figure;
  variants?: boolean;
}

/** Is given the records of each request as they are ready, and at the end all of them. */
export interface BenchPrinter<T> {
  add(records: T[]): void;
  end(records: T[]): void;
}

export const REASONS: Partial<Record<Measurement['status'], string>> = {
  timeout: 'stopped: too slow',
  unsolved: 'not solved yet',
  skipped: 'skipped: no input',
};

export const BOTH: Figure[] = ['cold', 'warm'];
export const MARKED_WIDTH = TIME_WIDTH + '† '.length;
const FIGURES: Column[] = [
  { title: 'cold', width: TIME_WIDTH, align: 'right' },
  { title: 'warm', width: MARKED_WIDTH, align: 'right' },
  { title: 'p99', width: TIME_WIDTH, align: 'right' },
  { title: 'margin', align: 'right' },
  { title: 'samples', align: 'right' },
];

export function measurementsPrinter(layout: BenchLayout): BenchPrinter<Measurement> {
  const part: Column = { title: 'part', align: 'right' };
  const columns = [puzzleColumn(layout.names), part, ...FIGURES, { title: '' }];
  const printRow = createRowPrinter(columns, layout.markdown);
  return {
    add(entries) {
      for (const entry of entries)
        printRow([entry.puzzle, String(entry.part), ...figures(entry), remarkOn(entry, layout)]);
    },
    end(entries) {
      // A lone puzzle has no shares, so its total is one more row.
      if (layout.names.length === 1 && costsOf(entries, 'cold').length > 1) {
        const totals = BOTH.map((figure) => formatTime(totalMs(costsOf(entries, figure))));
        printRow(['total', '', ...totals].map(colours.bold));
      }
      printEnd(entries, layout);
    },
  };
}

/** A table for each part. */
export function variantsPrinter(layout: BenchLayout): BenchPrinter<Measurement> {
  const titles = FIGURES.map(({ title }) => title);
  const header = ['variant', ...titles, `${layout.figure} ratio`, 'log scale', ''];
  let gap = '';
  return {
    add(entries) {
      const title = `${entries[0]!.puzzle} part ${entries[0]!.part}`;
      const rows = [header, ...variantRows(entries, layout)];
      print(gap + titledTable(title, rows, 'lrrrrrrll', layout.markdown));
      gap = '\n';
    },
    end: (entries) => printEnd(entries, layout),
  };
}

function printEnd(entries: Measurement[], layout: BenchLayout): void {
  printFootnotes(entries);
  const defaults = layout.variants
    ? entries.filter(({ variant }) => variant === 'default')
    : entries;
  const columns = { cold: costsOf(defaults, 'cold'), warm: costsOf(defaults, 'warm') };
  if (layout.names.length > 1) printTotals(defaults, columns, layout.figure, layout);
}

export function costsOf(entries: Measurement[], figure: Figure): PartCost[] {
  return entries.flatMap((entry) => {
    const cost = costIn(entry, figure);
    return cost ? { ...cost, puzzle: entry.puzzle, input: entry.input } : [];
  });
}

function variantRows(entries: Measurement[], layout: BenchLayout): string[][] {
  const msOf = (entry: Measurement): number | undefined =>
    costsOf([entry], layout.figure).map(wholeMs)[0];
  const defaultMs = msOf(entries.find(({ variant }) => variant === 'default')!);
  const times = entries.flatMap((entry) => msOf(entry) ?? []);
  return entries.map((entry) => {
    const ms = msOf(entry);
    const ratio = ms === undefined || defaultMs === undefined ? '' : formatRatio(ms / defaultMs);
    const bar = ms === undefined ? '' : logBar(ms, times, 12);
    return [entry.variant, ...figures(entry), ratio, bar, remarkOn(entry, layout)];
  });
}

function figures(entry: Measurement): string[] {
  const { coldMs, p99Ms, marginPercent, samples, remembers } = entry;
  if (coldMs === null) return FIGURES.map(() => '');
  const margin = marginPercent === null ? '' : `±${marginPercent.toFixed(1)}%`;
  const spread = remembers ? ['', '', ''] : [formatTime(p99Ms!), margin, String(samples)];
  return [formatTime(coldMs), warmCell(entry), ...spread];
}

export function warmCell({ medianMs, remembers }: Measurement): string {
  return medianMs === null ? '' : (remembers ? '† ' : '') + formatTime(medianMs);
}

/** The shared and loading times, or else why there is no time. */
function remarkOn(entry: Measurement, { figure }: BenchLayout): string {
  const cost = costIn(entry, figure);
  if (cost) return besideTheTime({ ...cost, loadMs: entry.loadMs }).join(' ');
  return REASONS[entry.status] ?? colours.red(entry.status);
}

export function printFootnotes(entries: Measurement[]): void {
  if (entries.some(({ remembers }) => remembers)) {
    print('\n† The part keeps work between calls, so it has no warm time, and cold stands in.');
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

import { escapeControls } from '@p/io';
import type { Comparison } from '../bench/against.ts';
import type { Entry } from '../bench/measure.ts';
import { withoutControls } from '../text.ts';
import { formatTable, logBar, titledTable } from './table.ts';
import { colours, print, printNote } from './terminal.ts';
import { formatWork } from '../units.ts';

const REASONS: Partial<Record<Entry['status'], string>> = {
  timeout: 'stopped: too slow',
  unsolved: 'not solved yet',
  skipped: 'skipped: no input',
};

const time = (ms: number | null, loadMs?: number): string =>
  ms === null ? '' : formatWork(ms, loadMs);
const mark = ({ remembers }: Entry): string => (remembers ? '† ' : '');

export function printMeasurements(entries: Entry[], markdown: boolean): void {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = `${entry.puzzle} part ${entry.part}`;
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  const header = ['cold', 'median', 'p99', 'margin', 'samples'];
  if (groups.size === entries.length) {
    const rows = entries.map((entry) => [entry.puzzle, String(entry.part), ...figures(entry)]);
    print(formatTable([['puzzle', 'part', ...header], ...rows], 'lrrrrrr', markdown));
  } else {
    const tables = Array.from(groups, ([title, group]) => {
      const rows = [['variant', ...header, 'ratio', 'log scale'], ...variantRows(group)];
      return titledTable(title, rows, 'lrrrrrrl', markdown);
    });
    print(tables.join('\n\n'));
  }
  printFootnotes(entries);
}

function variantRows(group: Entry[]): string[][] {
  // All variants are loaded together, so the same load time is added to each.
  const loadMs = group[0]!.loadMs ?? 0;
  const medians = group.flatMap(({ medianMs }) => medianMs ?? []);
  const base = group[0]!.medianMs;
  return group.map((entry) => {
    const { variant, medianMs } = entry;
    if (medianMs === null) return [variant, '', '', '', '', '', '', reason(entry)];
    const ratio = base === null ? NaN : (medianMs + loadMs) / (base + loadMs);
    const shown = Number.isNaN(ratio) ? '' : `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;
    return [variant, ...figures(entry), shown, logBar(medianMs, medians, 12)];
  });
}

function figures(entry: Entry): string[] {
  const { coldMs, medianMs, p99Ms, marginPercent, samples } = entry;
  if (medianMs === null) return [reason(entry), '', '', '', ''];
  const margin = marginPercent === null ? '' : `±${marginPercent.toFixed(1)}%`;
  return [
    time(coldMs),
    mark(entry) + time(medianMs, entry.loadMs),
    time(p99Ms),
    margin,
    String(samples),
  ];
}

function reason({ status }: Entry): string {
  return REASONS[status] ?? colours.red(status);
}

export function printComparisons(comparisons: Comparison[], markdown: boolean): void {
  const paint = {
    slower: colours.red,
    faster: colours.green,
    same: String,
    'not compared': colours.dim,
  };
  const rows = comparisons.map((comparison) => {
    const { puzzle, part, status, ratio, verdict } = comparison;
    return [
      puzzle,
      String(part),
      mark(comparison) + time(comparison.baseMedianMs, comparison.baseLoadMs),
      mark(comparison) + time(comparison.medianMs, comparison.loadMs),
      ratio === null ? '' : `${ratio.toFixed(2)}×`,
      paint[verdict](status === 'skipped' ? REASONS.skipped! : verdict),
    ];
  });
  const header = ['puzzle', 'part', comparisons[0]!.against, 'working tree', 'ratio', 'verdict'];
  print(formatTable([header, ...rows], 'lrrrrl', markdown));
  for (const { puzzle, part, note } of comparisons) {
    if (note) printNote(`${puzzle} part ${part}: ${withoutControls(note)}`);
  }
  printFootnotes(comparisons);
}

function printFootnotes(entries: Entry[]): void {
  if (entries.some(({ remembers }) => remembers)) {
    print('\n† The solver remembers work between calls, so only first calls are timed.');
  }
  const used = entries.filter(({ status }) => status !== 'skipped');
  const lines = new Set(used.map(({ input }) => `Input: ${escapeControls(input)}`));
  if (lines.size > 0) print(`\n${colours.dim([...lines].join('  \n'))}`);
}

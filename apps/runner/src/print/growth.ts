import type { Growth } from '../bench/growth.ts';
import type { BenchPrinter } from './bench.ts';
import type { Layout } from './totals.ts';
import { logBar, titledTable } from './table.ts';
import { print } from './terminal.ts';
import { formatBytes, formatCost } from '../units.ts';

export function growthPrinter({ markdown }: Layout): BenchPrinter<Growth> {
  let gap = '';
  return {
    add(growths) {
      for (const growth of growths.filter(({ failure }) => !failure)) {
        print(gap + tableOf(growth, markdown));
        gap = '\n';
      }
    },
    end() {},
  };
}

function tableOf(
  { puzzle, part, points, exponent, remembers }: Growth,
  markdown?: boolean,
): string {
  const times = points.map(({ ms }) => ms);
  const rows = points.map(({ size, bytes, ms, loadMs, peakBytes }) => [
    String(size),
    formatBytes(bytes),
    formatCost({ ms, loadMs }),
    formatBytes(peakBytes),
    logBar(ms, times, 30),
  ]);
  const fit =
    exponent === null ? 'too few sizes to fit' : `time grows like bytes^${exponent.toFixed(2)}`;
  const header = [
    'size',
    'input',
    remembers ? 'cold time' : 'time',
    'peak memory',
    'time, log scale',
  ];
  return titledTable(`${puzzle} part ${part}: ${fit}`, [header, ...rows], 'rrrrl', markdown);
}

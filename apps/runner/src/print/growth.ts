import type { Growth } from '../bench/growth.ts';
import { logBar, titledTable } from './table.ts';
import { print } from './terminal.ts';
import { formatBytes, formatWork } from '../units.ts';

export function printGrowth(growths: Growth[], markdown: boolean): void {
  const sections = growths
    .filter(({ failure }) => !failure)
    .map(({ puzzle, part, points, exponent, remembers }) => {
      const times = points.map(({ ms }) => ms);
      const rows = points.map(({ size, bytes, ms, loadMs, peakBytes }) => [
        String(size),
        formatBytes(bytes),
        formatWork(ms, loadMs),
        formatBytes(peakBytes),
        logBar(ms, times, 30),
      ]);
      const fit =
        exponent === null ? 'too few sizes to fit' : `time grows like bytes^${exponent.toFixed(2)}`;
      const title = `${puzzle} part ${part}: ${fit}`;
      const header = [
        'size',
        'input',
        remembers ? 'cold time' : 'time',
        'peak memory',
        'time, log scale',
      ];
      return titledTable(title, [header, ...rows], 'rrrrl', markdown);
    });
  print(sections.join('\n\n'));
}

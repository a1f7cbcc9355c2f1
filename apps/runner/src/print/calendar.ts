import { escapeControls } from '@p/io';
import type { CalendarDay } from '../calendar/days.ts';
import type { Total } from '../calendar/row.ts';
import { formatTable } from './table.ts';
import { colours, print } from './terminal.ts';

const HEADER = ['day', 'title', 'stars', 'part 1', 'part 2', 'time'];

export function printCalendar(days: CalendarDay[], total: Total, method: string): void {
  const rows = days.map(({ row: { year, day, title, stars, times }, results }) => {
    const isUnknown = results.length === 0 && times.join('') === '';
    return [
      `${year}/${day}`,
      escapeControls(title),
      colours.yellow(escapeControls(stars)),
      ...(isUnknown ? ['', '', colours.dim('no input')] : times.map(escapeControls)),
    ];
  });
  const lastRow = ['total', colours.red(total.caveat), String(total.stars), '', '', total.time];
  print(formatTable([HEADER, ...rows, lastRow], 'lllrrr'));
  if (method !== '') print(`\n${colours.dim(escapeControls(method))}`);
}

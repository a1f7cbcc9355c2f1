// Where a year's time goes. The bars are in proportion, so a slow day dwarfs the others as it does in the
// total, and each has its time in writing, since the quickest are too short to compare.
import { element, type Markup, svgDocument } from '@p/puzzle';
import { shortened } from '../text.ts';
import { sum } from '../total.ts';
import { formatTime } from '../units.ts';

export interface Bar {
  day: number;
  title: string;
  ms: number;
}

const WIDTH = 760;
const MARGIN = 20;
const HEADING_HEIGHT = 52;
const ROW_HEIGHT = 22;
const BAR_HEIGHT = 14;
/** Where each column begins or, for figures, ends. */
const COLUMNS = { day: 36, title: 46, titleEnd: 290, time: 350, share: 402, bar: 414 };
const LONGEST_TITLE = 34;
const COLOURS = { text: '#1f2328', faint: '#59636e', bar: '#0072b2', stripe: '#f6f8fa' };

export function drawYear(year: number, bars: Bar[], caveat: string): string {
  const total = sum(bars.map(({ ms }) => ms));
  const longest = Math.max(...bars.map(({ ms }) => ms));
  const title = `${year} in ${formatTime(total)}${caveat && `, ${caveat}`}`;
  const height = HEADING_HEIGHT + bars.length * ROW_HEIGHT + MARGIN;
  const rows = bars.map((bar, index) => {
    const stripe = element('rect', { width: WIDTH, height: ROW_HEIGHT, fill: COLOURS.stripe });
    const transform = `translate(0 ${HEADING_HEIGHT + index * ROW_HEIGHT})`;
    const parts = drawRow(bar, bar.ms / total || 0, bar.ms / longest || 0);
    return element('g', { transform }, index % 2 === 0 ? [stripe, ...parts] : parts);
  });
  const heading = element(
    'text',
    { x: MARGIN, y: 34, 'font-size': 18, 'font-weight': 'bold' },
    title,
  );
  const content = element('g', { 'font-size': 13, fill: COLOURS.text }, [heading, ...rows]);
  return `${svgDocument({ width: WIDTH, height, title }, [content])}\n`;
}

/** `share` is of the year's time, and `length` of the longest bar. */
function drawRow({ day, title, ms }: Bar, share: number, length: number): Markup[] {
  const y = ROW_HEIGHT - 6;
  const figure = (x: number, text: string, fill = COLOURS.text): Markup =>
    element('text', { x, y, fill, 'text-anchor': 'end' }, text);
  // The title is in an `svg` of its own, which clips it if its letters are too wide for the column.
  const titleBox = {
    x: COLUMNS.title,
    width: COLUMNS.titleEnd - COLUMNS.title,
    height: ROW_HEIGHT,
  };
  const width = Math.max(1, length * (WIDTH - MARGIN - COLUMNS.bar)).toFixed(1);
  const top = (ROW_HEIGHT - BAR_HEIGHT) / 2;
  return [
    figure(COLUMNS.day, String(day), COLOURS.faint),
    element('svg', titleBox, [element('text', { y }, shortened(title, LONGEST_TITLE))]),
    figure(COLUMNS.time, formatTime(ms)),
    figure(COLUMNS.share, share < 0.001 ? '<0.1%' : `${(100 * share).toFixed(1)}%`, COLOURS.faint),
    element('rect', { x: COLUMNS.bar, y: top, width, height: BAR_HEIGHT, fill: COLOURS.bar }),
  ];
}

// Where a year's time goes. The bars are in proportion, so a slow day dwarfs the others as it does in the
// total, and each has its time in writing, since the quickest are too short to compare.
import { escapeControls } from '@p/io';
import { element, type Markup, svgDocument } from '@p/puzzle';
import { shortened } from '../text.ts';
import { sum } from '../total.ts';
import { formatTime, parseCost } from '../units.ts';
import { methodOf, msOf, type Row, totalOf } from './row.ts';

const WIDTH = 760;
const MARGIN = 20;
const HEADING_HEIGHT = 70;
const ROW_HEIGHT = 22;
const BAR_HEIGHT = 14;
/** Where each column begins or, for figures, ends. */
const COLUMNS = { day: 36, title: 46, titleEnd: 290, time: 350, share: 402, bar: 414 };
const LONGEST_TITLE = 34;
const LONGEST_METHOD = 125;
const LEGEND = { x: 600, step: 76 };

/** A browser takes the dark colours on a dark page. Each `fill` attribute is the light one, for other viewers. */
const COLOURS = {
  page: ['#ffffff', '#0d1117'],
  stripe: ['#f6f8fa', '#151b23'],
  text: ['#1f2328', '#f0f6fc'],
  faint: ['#59636e', '#9198a1'],
  part1: ['#0072b2', '#56b4e9'],
  part2: ['#e69f00', '#e69f00'],
} as const;

type Colour = keyof typeof COLOURS;

export function drawYear(year: number, rows: Row[]): string {
  const timed = rows.filter((row) => msOf(row) !== undefined);
  const times = timed.map((row) => msOf(row)!);
  const { time, caveat } = totalOf(rows);
  const title = `${year} in ${time}${caveat && `, ${caveat}`}`;
  const height = HEADING_HEIGHT + timed.length * ROW_HEIGHT + MARGIN;
  const drawn = timed.map((row, at) => {
    const stripe = element('rect', { width: WIDTH, height: ROW_HEIGHT, ...paint('stripe') });
    const transform = `translate(0 ${HEADING_HEIGHT + at * ROW_HEIGHT})`;
    const ms = times[at]!;
    const parts = [
      ...drawLabels(row, ms / sum(times) || 0),
      ...drawBar(row, ms / Math.max(...times) || 0),
    ];
    return element('g', { transform }, at % 2 === 0 ? [stripe, ...parts] : parts);
  });
  const darkRules = Object.entries(COLOURS).map(([name, [, dark]]) => `.${name}{fill:${dark}}`);
  const method = shortened(escapeControls(methodOf(rows)), LONGEST_METHOD);
  const content = [
    element('style', {}, `@media (prefers-color-scheme:dark){${darkRules.join('')}}`),
    element('rect', { width: WIDTH, height, ...paint('page') }),
    element(
      'text',
      { x: MARGIN, y: 34, 'font-size': 18, 'font-weight': 'bold', ...paint('text') },
      title,
    ),
    element('text', { x: MARGIN, y: 54, 'font-size': 12, ...paint('faint') }, method),
    element('g', { 'font-size': 13, ...paint('text') }, [...drawLegend(), ...drawn]),
  ];
  return `${svgDocument({ width: WIDTH, height, title }, content)}\n`;
}

function paint(colour: Colour): { class: Colour; fill: string } {
  return { class: colour, fill: COLOURS[colour][0] };
}

function drawLegend(): Markup[] {
  return (['part1', 'part2'] as const).flatMap((colour, at) => {
    const x = LEGEND.x + at * LEGEND.step;
    return [
      element('rect', { x, y: 22, width: BAR_HEIGHT, height: BAR_HEIGHT, ...paint(colour) }),
      element('text', { x: x + BAR_HEIGHT + 6, y: 34 }, `part ${at + 1}`),
    ];
  });
}

/** `share` is of the year's time. */
function drawLabels(row: Row, share: number): Markup[] {
  const y = ROW_HEIGHT - 6;
  const figure = (x: number, text: string, colour: Colour): Markup =>
    element('text', { x, y, 'text-anchor': 'end', ...paint(colour) }, text);
  // The title is in an `svg` of its own, which clips it if its letters are too wide for the column.
  const box = { x: COLUMNS.title, width: COLUMNS.titleEnd - COLUMNS.title, height: ROW_HEIGHT };
  return [
    figure(COLUMNS.day, String(row.day), 'faint'),
    element('svg', box, [element('text', { y }, shortened(row.title, LONGEST_TITLE))]),
    figure(COLUMNS.time, formatTime(msOf(row)!), 'text'),
    figure(COLUMNS.share, share < 0.001 ? '<0.1%' : `${(100 * share).toFixed(1)}%`, 'faint'),
  ];
}

/** `length` is a fraction of the longest bar. The parts divide it as their times do. */
function drawBar({ times }: Row, length: number): Markup[] {
  const width = Math.max(2, length * (WIDTH - MARGIN - COLUMNS.bar));
  const piece = (from: number, to: number, colour: Colour): Markup =>
    element('rect', {
      x: (COLUMNS.bar + from * width).toFixed(1),
      y: (ROW_HEIGHT - BAR_HEIGHT) / 2,
      width: ((to - from) * width).toFixed(1),
      height: BAR_HEIGHT,
      ...paint(colour),
    });
  const [first = 0, second = 0] = times.map(parseCost);
  // A row from an earlier version of the tool has only the day's time.
  if (first + second === 0) return [piece(0, 1, 'faint')];
  const boundary = first / (first + second);
  return [piece(0, boundary, 'part1'), piece(boundary, 1, 'part2')];
}

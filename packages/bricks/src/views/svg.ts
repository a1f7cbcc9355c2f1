import { InputError } from '@p/io';
import { element, type Markup, svgDocument } from '@p/puzzle';
import { CORNERS } from '../bricks.ts';
import type { BricksOptions } from '../options.ts';
import { axes, AXIS_ROOM } from './axes.ts';
import {
  countKinds,
  extentOf,
  flippedIn,
  kindOf,
  KINDS,
  type Plan,
  planOf,
  squareRows,
} from './plan.ts';

const MAX_CELLS = 2048 * 2048;
const MARGIN = 16;
const LINE_HEIGHT = 22;
const CAPTION_WIDTH = 500;

/** Brick outlines in cells, from the square's top left corner, by pattern. */
const OUTLINES: Record<number, string> = {
  0b1111: 'h2v2h-2z',
  0b1100: 'm0 1h2v1h-2z',
  0b0011: 'h2v1h-2z',
  0b1110: 'm1 0h1v2h-2v-1h1z',
  0b1101: 'h1v1h1v1h-2z',
  0b1011: 'h2v2h-1v-1h-1z',
  0b0111: 'h2v1h-1v1h-1z',
};

const OUTLINED = { stroke: '#1f2937', 'stroke-width': 0.08, 'stroke-linejoin': 'round' };
const MARKED = { fill: 'none', stroke: '#b91c1c', 'stroke-width': 0.14 };
const ADDED = 'm.2 .5h.6m-.3 -.3v.6';
const REMOVED = 'm.25 .25l.5 .5m0 -.5l-.5 .5';

/** The coats of the picture, bottom first: how each is painted, and its swatch in the legend. */
const COATS = {
  blocks: { paint: { fill: '#56b4e9', ...OUTLINED }, swatch: 'h1v1h-1z' },
  slabs: { paint: { fill: '#f0e442', ...OUTLINED }, swatch: 'm0 .5h1v.5h-1z' },
  stairs: { paint: { fill: '#7fd6b0', ...OUTLINED }, swatch: 'h.5v.5h.5v.5h-1z' },
  bare: { paint: { fill: '#d1d5db', ...OUTLINED }, swatch: 'h1v1h-1z' },
  added: { paint: MARKED, swatch: ADDED },
  removed: { paint: MARKED, swatch: REMOVED },
};
type Coat = keyof typeof COATS;

/** Bricks outlined and coloured by kind, with the changed cells marked, above a legend. */
export function svg(input: string, given?: BricksOptions): string {
  const plan = planOf(input, given);
  const { width, height } = plan.shape;
  if (width * height > MAX_CELLS) {
    throw new InputError(`the grid is past the limit of ${MAX_CELLS} cells for an SVG`);
  }
  const cell = Math.max(4, Math.min(32, Math.floor(640 / Math.max(width, height))));
  const paths = coatPaths(plan);
  // A square may overhang the grid by a cell on any side.
  const transform = `translate(${AXIS_ROOM + cell} ${MARGIN + cell})`;
  const { under, over } = axes(extentOf(plan), cell);
  const drawn = [...paths].map(([coat, parts]) => path(coat, parts.join('')));
  const captionTop = (height + 2) * cell + MARGIN + AXIS_ROOM;
  const caption = plan.noCover
    ? plan.noCover.split('\n').map((line) => [label(line, 0)])
    : legend(plan, paths);
  return svgDocument(
    {
      width: Math.max((width + 2) * cell + AXIS_ROOM - MARGIN, CAPTION_WIDTH) + 2 * MARGIN,
      height: captionTop + caption.length * LINE_HEIGHT + MARGIN,
      title: plan.noCover ? 'A shape with no cover' : `A cover of ${plan.bricks} bricks`,
    },
    [
      element('g', { transform }, [
        under,
        element('g', { transform: `scale(${cell})` }, drawn),
        over,
      ]),
      ...caption.map((line, index) => {
        const top = captionTop + index * LINE_HEIGHT;
        return element('g', { transform: `translate(${MARGIN} ${top})` }, line);
      }),
    ],
  );
}

function coatPaths(plan: Plan): Map<Coat, string[]> {
  const paths = new Map(Object.keys(COATS).map((coat) => [coat as Coat, [] as string[]]));
  const add = (coat: Coat, row: number, column: number, outline: string): void => {
    paths.get(coat)!.push(`M${column} ${row}${outline}`);
  };
  for (const squares of squareRows(plan)) {
    for (const { row, column, pattern } of squares) {
      const kind = kindOf(pattern);
      if (plan.noCover) {
        for (const { bit, down, right } of CORNERS) {
          if (pattern & bit) add('bare', row + down, column + right, COATS.bare.swatch);
        }
      } else if (kind) add(kind, row, column, OUTLINES[pattern]!);
    }
    for (const cell of flippedIn(squares)) {
      const mark = cell.isAdded ? 'added' : 'removed';
      add(mark, cell.row, cell.column, COATS[mark].swatch);
    }
  }
  return new Map([...paths].filter(([, parts]) => parts.length > 0));
}

function legend(plan: Plan, paths: Map<Coat, string[]>): Markup[][] {
  const counts = countKinds(plan);
  const entry = (coat: Coat, text: string): Markup[] => [
    element('g', { transform: 'scale(16)' }, [path(coat, `M0 0${COATS[coat].swatch}`)]),
    label(text, 24),
  ];
  const marks = (['added', 'removed'] as const).filter((mark) => paths.has(mark));
  return [
    ...KINDS.map((kind) => entry(kind, `${kind}: ${counts[kind]}`)),
    ...marks.map((mark) => entry(mark, `cells ${mark}: ${paths.get(mark)!.length}`)),
  ];
}

function path(coat: Coat, outline: string): Markup {
  return element('path', { d: outline, ...COATS[coat].paint });
}

function label(text: string, x: number): Markup {
  return element('text', { x, y: 13, 'font-size': 13, fill: '#111827' }, text);
}

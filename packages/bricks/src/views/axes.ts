import { element, type Markup } from '@p/puzzle';
import type { Extent } from './plan.ts';

/** In pixels, for numbers of up to four digits. */
export const AXIS_ROOM = 34;

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/**
 * A grid of the blocks, numbered as the layers view counts them, and the line to build outwards from.
 * The grid goes under the bricks and the rest over them. `cell` is a cell's side in pixels.
 */
export function axes(
  { top, left, columns, layers }: Extent,
  cell: number,
): { under: Markup; over: Markup } {
  const block = 2 * cell;
  const [x, y, width, height] = [left * cell, top * cell, columns * block, layers * block];
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);
  const numbered = (count: number, room: number): number[] => {
    const step = STEPS.find((step) => step * block >= room) ?? 1000;
    return upTo(count).filter((number) => number % step === 0 || (number === 1 && step > 2));
  };
  const lines = [
    ...upTo(columns + 1).map((number) => `M${x + (number - 1) * block} ${y}v${height}`),
    ...upTo(layers + 1).map((number) => `M${x} ${y + (number - 1) * block}h${width}`),
  ];
  const across = numbered(columns, 7 * String(columns).length + 4).map((number) =>
    element(
      'text',
      { x: x + (number - 0.5) * block, y: y + height + 14, 'text-anchor': 'middle' },
      String(number),
    ),
  );
  const up = numbered(layers, 12).map((number) =>
    element(
      'text',
      { x: x - 5, y: y + height - (number - 0.5) * block + 4, 'text-anchor': 'end' },
      String(number),
    ),
  );
  const centre = {
    d: `M${x + width / 2} ${y - 6}v${height + 8}`,
    stroke: '#6d28d9',
    'stroke-dasharray': '6 4',
  };
  return {
    under: element('path', { d: lines.join(''), fill: 'none', stroke: '#e5e7eb' }),
    over: element('g', { 'font-size': 11, fill: '#374151' }, [
      ...across,
      ...up,
      element('path', centre),
    ]),
  };
}

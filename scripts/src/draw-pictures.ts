// Draws the pictures in the docs from the product's real output, and the chart from the figures in
// docs/performance.md.
import { element, svgDocument } from '@p/puzzle';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './checkout.ts';
import { drawYear } from './year.ts';

const FOLDER = join(ROOT, 'docs/images');

mkdirSync(FOLDER, { recursive: true });
save('day', terminal('day springs kendoku --example'));
save(
  'bricks',
  pnpm('day bricks --input - --smooth --view svg', pnpm('gen bricks --shape arch --size 62')),
);
save('kendoku', pnpm('day kendoku --example --view svg-solved'));
save('year', drawYear(pnpm));
save('performance', chart(readFileSync(join(ROOT, 'docs/performance.md'), 'utf8')));

function save(name: string, svg: string): void {
  writeFileSync(join(FOLDER, `${name}.svg`), `${svg.trimEnd()}\n`);
}

function pnpm(words: string, input?: string): string {
  return run(ROOT, ['pnpm', ...words.split(' ')], { input }).stdout;
}

function terminal(words: string): string {
  const lines = [`$ pnpm ${words}`, ...pnpm(words).trimEnd().split('\n')];
  const size = { width: 600, height: lines.length * 20 + 28 };
  const rows = lines.map((line, index) => {
    const fill = line.startsWith('$') ? '#93c5fd' : line.includes('✓') ? '#86efac' : '#e5e7eb';
    return element('text', { x: 16, y: 28 + index * 20, fill, 'xml:space': 'preserve' }, line);
  });
  return svgDocument({ ...size, title: 'The output of pnpm day' }, [
    element('rect', { ...size, fill: '#111827' }),
    element(
      'g',
      { 'font-family': 'Menlo, Consolas, DejaVu Sans Mono, monospace', 'font-size': 14 },
      rows,
    ),
  ]);
}

/** A bar for each table row that ends in "N× faster" or "N× the time", on a logarithmic axis. */
function chart(page: string): string {
  const rows = page.split('\n').flatMap((line) => {
    const [, work, , reference, , ratio] = line
      .replaceAll('`', '')
      .split('|')
      .map((cell) => cell.trim());
    const match = /^([\d.]+)× (faster|the time)$/.exec(ratio ?? '');
    if (!match) return [];
    const speedUp = match[2] === 'faster' ? Number(match[1]) : 1 / Number(match[1]);
    return { label: `${work} against ${reference}`, ratio: match[0], speedUp };
  });
  const [axis, perDecade, step] = [470, 130, 28];
  const height = rows.length * step + 48;
  const bars = rows.flatMap(({ label, ratio, speedUp }, index) => {
    const [y, length] = [16 + index * step, perDecade * Math.log10(speedUp)];
    const fill = speedUp > 1 ? '#0072b2' : '#e69f00';
    return [
      element('text', { x: axis - 56, y: y + 14, 'text-anchor': 'end' }, label),
      element('rect', {
        x: axis + Math.min(0, length),
        y,
        width: Math.abs(length).toFixed(1),
        height: 18,
        fill,
      }),
      element('text', { x: (axis + Math.max(0, length) + 6).toFixed(1), y: y + 14 }, ratio),
    ];
  });
  return svgDocument({ width: 820, height, title: 'Speed against each reference' }, [
    element('g', { 'font-size': 13 }, [
      ...bars,
      element('path', { d: `M${axis} 8V${height - 30}`, stroke: '#111827' }),
      element(
        'text',
        { x: axis, y: height - 12, 'text-anchor': 'middle' },
        'as fast as the reference (log scale)',
      ),
    ]),
  ]);
}

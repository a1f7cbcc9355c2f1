// A year for the README's picture: the manual's recipes and the three solvers, on generated inputs.
import { seededRandom } from '@p/puzzle';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freshCheckout, ROOT, run } from './checkout.ts';

type Day = [title: string, source: string, input: string];

const YEAR = 2025;
const random = seededRandom(YEAR);

/** What `calendar --readme` draws. `pnpm` runs a command, and returns its output. */
export function drawYear(pnpm: (words: string) => string): string {
  const solver = (title: string, name: string, size: number): Day => [
    title,
    `export * from '@p/${name}';`,
    pnpm(`gen ${name} --size ${size}`),
  ];
  const days = [
    recipe(
      'Booked seats',
      repeated(400, () => `${random.between(1, 50)}-${random.between(50, 99)}`),
    ),
    recipe(
      'Comets',
      [101, 103, 107, 109, 113].map((period) => `${period - 60} every ${period}`).join('\n'),
    ),
    recipe('Islands', field(140, 0.4)),
    recipe('Counting ways', '1, 2, 5, 10, 20, 50, 100, 200'),
    recipe('Tiles', `${field(100, 0.5)}\n\n#.\n##`),
    solver('Springs', 'springs', 1000),
    recipe(
      'A round of calls',
      repeated(8, () => `${random.between(0, 99)},${random.between(0, 99)}`),
    ),
    solver('Bricks', 'bricks', 1024),
    recipe('A walk where turning costs', `S${field(141, 0.15).slice(1, -1)}E`),
    recipe('Far too many steps', `#${'.'.repeat(36)}#${'.'.repeat(13)}`),
    recipe(
      'A network',
      repeated(1500, (at) => `${at % 200}-${200 + random.between(0, 99)}`),
    ),
    solver('Kendoku', 'kendoku', 12),
  ];
  const checkout = freshCheckout();
  for (const [index, [title, source, input]] of days.entries()) {
    const name = `${YEAR}-${String(index + 1).padStart(2, '0')}`;
    const files = {
      [`packages/${name}/package.json`]: JSON.stringify({ type: 'module', puzzle: { title } }),
      [`packages/${name}/src/index.ts`]: source,
      [`inputs/${name}/input.txt`]: input,
    };
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(checkout, file)), { recursive: true });
      writeFileSync(join(checkout, file), text);
    }
  }
  run(checkout, ['node', 'apps/runner/bin/puzzles.js', 'calendar', String(YEAR), '--readme']);
  return readFileSync(join(checkout, `docs/calendar-${YEAR}.svg`), 'utf8');
}

/** The first block of TypeScript under that heading of the manual. */
function recipe(title: string, input: string): Day {
  const pages = ['kit', 'hard-days'].map((page) => join(ROOT, `docs/playing/${page}.md`));
  const manual = pages.map((page) => readFileSync(page, 'utf8')).join('');
  const [, section] = manual.split(`## ${title}\n`);
  return [title, /```ts\n([^]*?)```/.exec(section!)![1]!, input];
}

function repeated(count: number, line: (at: number) => string): string {
  return Array.from({ length: count }, (_, at) => line(at)).join('\n');
}

/** A square in which so much is `#`. */
function field(size: number, share: number): string {
  const cell = (): string => (random.chance(share) ? '#' : '.');
  return repeated(size, () => Array.from({ length: size }, cell).join(''));
}

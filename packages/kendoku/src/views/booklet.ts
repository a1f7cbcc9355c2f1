// One HTML file to print: numbered and rated puzzles, and then their solutions.
import type { Puzzle, Solution } from '../model/puzzle.ts';
import { ratingOf } from '../reasoning/rating.ts';
import { Solver } from '../solver/solver.ts';
import { taskOf } from './help.ts';
import { drawSheet } from './svg.ts';

type Layout = { columns: number; rows: number };

/** In mm. With the heading, this fits both A4 and Letter inside their margins. */
const [WIDTH, HEIGHT, CAPTION] = [180, 225, 6];

const STYLE = `
@page { margin: 12mm; }
body { margin: 0; font: 11pt Helvetica, Arial, sans-serif; }
section { width: ${WIDTH}mm; margin: 0 auto; }
section + section { break-before: page; }
h1 { margin: 0; font-size: 16pt; }
p { margin: 1mm 0 3mm; font-size: 9pt; }
main { display: flex; flex-wrap: wrap; }
figure { margin: 0; width: var(--width); }
figcaption { height: ${CAPTION}mm; line-height: ${CAPTION + 2}mm; text-align: center; }
svg { display: block; width: 100%; height: var(--height); }
svg [font-weight] { font-size: 16px; }`;

const RULES_TEXT =
  'Fill each row and column with the digits from 1 up, once each. The digits in a cage have to make its number by its sign.';

export function booklet(puzzles: Puzzle[]): string {
  const solver = new Solver();
  const entries = puzzles.map((puzzle, at) => {
    const task = taskOf(puzzle, [], solver);
    const grade = !task
      ? 'no solution'
      : task.isUnique
        ? ratingOf(task).difficulty
        : 'several solutions';
    return { puzzle, number: at + 1, grade, solution: task?.solution };
  });
  const figure = (caption: string, puzzle: Puzzle, solutions?: (Solution | undefined)[]): string =>
    `<figure><figcaption>${caption}</figcaption>${drawSheet([puzzle], solutions)}</figure>`;
  const size = puzzles.reduce((most, puzzle) => Math.max(most, puzzle.size), 0);
  const front = entries.map(({ puzzle, number, grade }) =>
    figure(`<b>${number}</b> · ${grade}`, puzzle),
  );
  const back = entries.map(({ puzzle, number, solution }) =>
    figure(`<b>${number}</b>`, puzzle, [solution]),
  );
  return [
    `<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>Kendoku</title><style>${STYLE}\n</style></head><body>`,
    ...pages(`<h1>Kendoku</h1><p>${RULES_TEXT}</p>`, front, layoutFor(size)),
    ...pages('<h1>Solutions</h1>', back, size <= 9 ? { columns: 3, rows: 4 } : layoutFor(size / 2)),
    '</body></html>',
  ].join('\n');
}

/** As many as leave a cell 9 mm to write in. */
function layoutFor(size: number): Layout {
  if (size <= 6) return { columns: 2, rows: 3 };
  if (size <= 9) return { columns: 2, rows: 2 };
  return { columns: 1, rows: size <= 12 ? 2 : 1 };
}

function pages(heading: string, figures: string[], { columns, rows }: Layout): string[] {
  const grid = `--width: ${WIDTH / columns - 0.1}mm; --height: ${HEIGHT / rows - CAPTION}mm`;
  const count = columns * rows;
  return Array.from({ length: Math.ceil(figures.length / count) }, (_, page) => {
    const own = figures.slice(page * count, (page + 1) * count);
    return `<section>${heading}<main style="${grid}">\n${own.join('\n')}\n</main></section>`;
  });
}

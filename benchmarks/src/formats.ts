// Times each reader and each view of the three puzzles, on a small and a large input: the first call
// in a new process, and the median of later calls.
import * as bricks from '@p/bricks';
import * as kendoku from '@p/kendoku';
import { run, temporaryFolder } from '@p/scripts/checkout';
import * as springs from '@p/springs';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printRow, rounded, runSections } from './measure.ts';

type Writers<Source> = Record<string, (source: Source) => string>;

const file = join(temporaryFolder(), 'input.txt');
const LABELS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const a1 = ([row, column]: number[]): string => `${LABELS[column!]}${row! + 1}`;
const KENDOKU_FORMATS: Writers<kendoku.NestedArray> = {
  Keen: (cages) => kendoku.views.keen(JSON.stringify(cages)),
  'nested array': (cages) => JSON.stringify(cages),
  objects: (cages) =>
    JSON.stringify({ cages: cages.map(([[target, op], ...cells]) => ({ target, op, cells })) }),
  'cage list': (cages) =>
    cages.map(([clue, ...cells]) => `${clue.join('')} ${cells.map(a1).join(' ')}`).join('\n'),
  'label grid': (cages) => {
    const rows: string[][] = [];
    cages.forEach(([, ...cells], at) => {
      for (const [row, column] of cells) (rows[row] ??= [])[column] = LABELS[at]!;
    });
    const clues = cages.map(([clue], at) => `${LABELS[at]}: ${clue.join('')}`);
    return [...rows.map((row) => row.join('')), ...clues].join('\n');
  },
};

const redrawn = (grid: string, empty: string, filled: string): string =>
  grid.replace(/./g, (cell) => (cell === '.' ? empty : filled));
const BRICKS_FORMATS: Writers<string> = {
  plain: (grid) => grid,
  drawing: (grid) => redrawn(grid, ' ', 'X'),
  emoji: (grid) => redrawn(grid, '⬜', '⬛'),
  CSV: (grid) => redrawn(grid, '0,', '1,').replace(/,$/gm, ''),
  PBM: (grid) =>
    `P1 ${grid.indexOf('\n')} ${grid.trim().split('\n').length}\n${redrawn(grid, '0', '1')}`,
};

await runSections({
  kendoku() {
    const ids = [{ size: 6 }, { size: 9, count: 500 }].map(({ size, count }) =>
      kendoku.generate({ size, seed: 1 }, { count }),
    );
    for (const [name, write] of Object.entries(KENDOKU_FORMATS)) {
      const texts = ids.map((own) => kendoku.parsePuzzles(own).map(write).join('\n\n'));
      time('kendoku', name, 'parsePuzzles', texts);
    }
    timeViews('kendoku', kendoku.views, ids);
  },
  bricks() {
    const grids = [32, 1024].map((size) => bricks.generate({ size, seed: 1 }));
    for (const [name, write] of Object.entries(BRICKS_FORMATS))
      time('bricks', name, 'part2', grids.map(write));
    timeViews('bricks', bricks.views, grids);
  },
  springs() {
    const rows = [10, 20_000].map((size) => springs.generate({ size, seed: 1 }));
    time('springs', 'rows of text', 'part1', rows);
    timeViews('springs', springs.views, rows);
  },
});

function timeViews(puzzle: string, views: object, inputs: string[]): void {
  for (const name of Object.keys(views))
    time(puzzle, `\`--view ${name}\``, `views['${name}']`, inputs);
}

/** `call` is a function among the puzzle's exports. */
function time(puzzle: string, name: string, call: string, inputs: string[]): void {
  const program = `import * as puzzle from '@p/${puzzle}';
    const input = (await import('node:fs')).readFileSync(process.argv[1], 'utf8');
    const times = [];
    for (const end = performance.now() + 400; times.length < 2 || performance.now() < end; ) {
      const start = performance.now();
      puzzle.${call}(input);
      times.push(performance.now() - start);
    }
    console.log(times.shift(), times.sort((a, b) => a - b)[times.length >> 1]);`;
  const times = inputs.flatMap((input) => {
    writeFileSync(file, input);
    const command = ['node', '--input-type=module', '--eval', program, file];
    return run(import.meta.dirname, command).stdout.split(' ');
  });
  printRow(puzzle, name, ...times.map((ms) => rounded(Number(ms))));
}

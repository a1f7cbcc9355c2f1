// The solvers against their references. They are imported from dist/, since tsx would slow them.
// Needs a C compiler, and Keen from Simon Tatham's puzzles (Debian: sgt-puzzles).
import * as bricks from '@p/bricks';
import * as kendoku from '@p/kendoku';
import { ROOT, run, temporaryFolder } from '@p/scripts/checkout';
import * as springs from '@p/springs';
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import {
  inTurn,
  printComparison,
  printRow,
  rounded,
  runSections,
  timeOf,
  timeOnce,
} from './measure.ts';
import { byteFloor, plainBigintTable } from './references.ts';

const CASES = join(ROOT, 'packages/kendoku/test/cases');
const scratch = temporaryFolder();

await runSections({
  springs: compareSprings,
  bricks: compareBricks,
  kendoku: compareKendoku,
  single,
  generator,
  large,
  hard,
});

function compareSprings(): void {
  const file = join(ROOT, 'inputs/springs/example.txt');
  const input = readFileSync(file, 'utf8');
  run(scratch, ['cc', '-O3', '-o', 'yardstick', join(ROOT, 'benchmarks/yardstick.c')]);
  const both = (): bigint[] => [springs.part1(input), springs.part2(input)];
  const yardstick = (): number => {
    const [one, two, ms] = run(scratch, ['./yardstick', file]).stdout.split(' ');
    assert.deepEqual([one, two], both().map(String));
    return Number(ms);
  };
  printComparison(
    'springs, both parts',
    'the C yardstick',
    inTurn(9, () => timeOf(both, 301), yardstick),
  );

  const [ours, plain] = [
    () => springs.part2(input, { unfold: 50 }),
    () => plainBigintTable(input, 50),
  ];
  assert.equal(ours(), plain());
  printComparison(
    'springs, `--unfold 50`',
    'a plain bigint table',
    inTurn(
      7,
      () => timeOnce(ours),
      () => timeOnce(plain),
    ),
  );
}

function compareBricks(): void {
  const input = bricks.generate({ size: 4096, seed: 1 });
  const times = inTurn(
    21,
    () => timeOnce(() => bricks.part1(input)),
    () => timeOnce(() => byteFloor(input)),
  );
  printComparison('bricks, part 1, 4096 x 4096', 'the byte floor', times);
  const file = join(scratch, 'grid.txt');
  writeFileSync(file, input);
  const extra = inNewProcess('bricks', file, 'part1(input)').bytes - inNewProcess().bytes;
  printRow('bricks, peak memory above an idle Node', `${rounded(extra / input.length)}× the input`);
}

function compareKendoku(): void {
  for (const set of ['6dn', '9dh', '9dx', '9du']) {
    const ids = readFileSync(join(CASES, 'keen', `${set}.txt`), 'utf8');
    const count = ids.trim().split('\n').length;
    // Enough work for Keen that its start-up, which is subtracted, is a small share.
    const copies = set === '6dn' ? 50 : 1;
    const save = ['--save', 'puzzle', '--with-solutions'];
    const keen = (): number =>
      (keenCpuMs(save, ids.repeat(copies)) - keenCpuMs(save)) / count / copies;
    const ours = (): number => timeOf(() => kendoku.part2(ids), 15) / count;
    printComparison(`kendoku, a ${set} puzzle`, 'Keen', inTurn(7, ours, keen));
  }
}

/** Each by itself, and so with no tables left from another. */
function single(): void {
  const ids = readFileSync(join(CASES, 'keen/9dx.txt'), 'utf8').trim().split('\n');
  ids.forEach((id) => kendoku.part2(id));
  const warm = median(ids.map((id) => timeOf(() => kendoku.part2(id), 9)));
  const file = join(scratch, 'id.txt');
  const cold = ids.slice(0, 15).map((id) => {
    writeFileSync(file, id);
    return inNewProcess('kendoku', file, 'part2(input)').ms;
  });
  printRow(
    'kendoku, a single 9dx puzzle',
    `${rounded(warm)} ms warm`,
    `${rounded(median(cold))} ms cold`,
  );
}

function hard(): void {
  for (const [name, part] of [
    ['sums-8', 2],
    ['sums-9', 1],
    ['sums-9', 2],
    ['small-cages-16', 1],
    ['one-typo-9', 1],
  ] as const) {
    const file = join(ROOT, 'benchmarks/cases', `${name}.txt`);
    const { ms, bytes } = inNewProcess('kendoku', file, `part${part}(input)`);
    printRow(`\`${name}\`, part ${part}`, `${rounded(ms)} ms`, `${rounded(bytes / 1e6)} MB`);
  }
}

function generator(): void {
  let seed = 0;
  const hardIds = (size: number, count: number): string =>
    kendoku.generate({ size, seed: ++seed }, { count, difficulty: 'hard' });
  const keen = (): number => keenCpuMs(['--generate', '20', `9dx#${seed}`]) / 20;
  printComparison(
    'kendoku, making a hard 9 x 9',
    "Keen's 9dx",
    inTurn(5, () => timeOnce(() => hardIds(9, 20)) / 20, keen),
  );
  for (const difficulty of kendoku.options.difficulty.choices) {
    const times = Array.from({ length: 100 }, (_, seed) =>
      timeOnce(() => kendoku.generate({ size: 12, seed }, { difficulty })),
    );
    printRow(`12 x 12, ${difficulty}, slowest of 100 seeds`, `${rounded(Math.max(...times))} ms`);
  }
}

function large(): void {
  for (const name of [
    'row-cages-9',
    'one-cage-9',
    'one-cage-9-impossible',
    'large-12',
    'large-16',
    'large-20',
  ]) {
    const { ms, bytes } = inNewProcess(
      'kendoku',
      join(CASES, `${name}.txt`),
      'part1(input); part2(input)',
    );
    printRow(`\`${name}\``, `${rounded(ms)} ms`, `${rounded(bytes / 1e6)} MB`);
  }
}

/** User time only, which leaves out the kernel's work on the files that Keen saves. */
function keenCpuMs(args: string[], input = ''): number {
  const env = { PATH: `${process.env.PATH}:/usr/games`, TIMEFORMAT: '%3U' };
  return (
    1000 *
    parseFloat(
      run(scratch, ['bash', '-c', 'time sgt-keen "$@"', '-', ...args], { env, input }).stderr,
    )
  );
}

/** Cold time and peak memory; with no arguments, of an idle Node. */
function inNewProcess(puzzle?: string, file = '', calls = ''): { ms: number; bytes: number } {
  const load = `import { part1, part2 } from '@p/${puzzle}';
    const input = (await import('node:fs')).readFileSync(process.argv[1], 'utf8');`;
  const program = `${puzzle ? load : ''}
    const start = performance.now();
    ${calls};
    const [ms, bytes] = [performance.now() - start, process.resourceUsage().maxRSS * 1024];
    console.log(JSON.stringify({ ms, bytes }));`;
  // A direct child would inherit this process's peak, so a shell stands in between.
  const command = [
    'sh',
    '-c',
    '"$@"; exit',
    '-',
    'node',
    '--input-type=module',
    '--eval',
    program,
    file,
  ];
  return JSON.parse(run(import.meta.dirname, command).stdout) as { ms: number; bytes: number };
}

// Times whole commands, as a user meets them, in fresh copies of the working tree.
import { freshCheckout, run } from '@p/scripts/checkout';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, sum } from 'simple-statistics';
import { inTurn, printRow, rounded, runSections, timeOnce } from './measure.ts';

const DAY = 'day springs --part 2';

await runSections({ startup, watch, memory, check, against, collection });

function pnpm(checkout: string, words: string): () => unknown {
  return () => run(checkout, ['pnpm', ...words.split(' ')]);
}

function printTimes(what: string, [first, second]: [number, number]): void {
  printRow(what, `${rounded(first)} ms`, `${rounded(second)} ms`, (first / second).toFixed(2));
}

function startup(): void {
  const checkout = freshCheckout();
  writeFileSync(join(checkout, 'empty.ts'), '');
  const [day, tsx] = [pnpm(checkout, DAY), pnpm(checkout, 'exec tsx empty.ts')];
  printTimes(
    '`pnpm day`, and tsx on an empty file',
    inTurn(
      31,
      () => timeOnce(day),
      () => timeOnce(tsx),
    ),
  );
}

async function watch(): Promise<void> {
  const checkout = freshCheckout();
  pnpm(checkout, 'new watched')();
  writeFileSync(join(checkout, 'inputs/watched/example.txt'), 'a\n');
  pnpm(checkout, 'day watched --record --part 1 --expect 1')();
  writeFileSync(join(checkout, 'inputs/watched/input.txt'), 'a\nb\n');
  const child = spawn('node', ['apps/runner/bin/puzzles.js', 'day', 'watched', '--watch'], {
    cwd: checkout,
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, INIT_CWD: undefined },
  });
  const output = child.stdout.setEncoding('utf8');
  const megabytes = (): string =>
    rounded(Number(run(checkout, ['ps', '-o', 'rss=', '-p', String(child.pid)]).stdout) / 1024);
  const times: number[] = [];
  const memory: string[] = [];
  try {
    await once(output, 'data');
    for (let save = 1; save <= 4000; save++) {
      // The first saves are timed, at a player's pace. The rest show where the memory levels off.
      const isTimed = save <= 200;
      await sleep(isTimed ? 150 : 10);
      const source = `import { lines } from '@p/io';
        export const part1 = () => 1, part2 = (input: string) => 'save ${save}:' + lines(input).length;`;
      const start = performance.now();
      writeFileSync(join(checkout, 'packages/watched/src/index.ts'), source);
      await new Promise<void>((resolve) => {
        output
          .removeAllListeners('data')
          .on('data', (text: string) => text.includes(`save ${save}:2`) && resolve());
      });
      if (isTimed) times.push(performance.now() - start);
      if (save % 1000 === 0) memory.push(megabytes());
    }
  } finally {
    child.kill();
  }
  printRow('`--watch`, from save to the last answer', `${rounded(median(times))} ms`);
  printRow('`--watch`, memory after 1000, 2000, 3000 and 4000 saves', `${memory.join(', ')} MiB`);
}

/** The sum over the runner's processes of the most that each ever holds, which Linux keeps. */
async function memory(): Promise<void> {
  const checkout = freshCheckout();
  const file = join(checkout, 'grid.txt');
  writeFileSync(file, run(checkout, 'pnpm gen bricks --size 8192'.split(' ')).stdout);
  const peakBytes = async (input: string): Promise<number> => {
    const args = ['apps/runner/bin/puzzles.js', 'day', 'bricks', '--input', input];
    const child = spawn('node', args, { cwd: checkout, stdio: 'ignore' });
    const peaks = new Map<string, number>();
    const visit = (pid: string): void => {
      const peak = /VmHWM:\s+(\d+)/.exec(readIfThere(`/proc/${pid}/status`));
      if (peak) peaks.set(pid, Number(peak[1]) * 1024);
      readIfThere(`/proc/${pid}/task/${pid}/children`).match(/\d+/g)?.forEach(visit);
    };
    for (; child.exitCode === null; await sleep(1)) visit(String(child.pid));
    return sum([...peaks.values()]);
  };
  const extra = (await peakBytes(file)) - (await peakBytes('inputs/bricks/example.txt'));
  const ratio = `${rounded(extra / statSync(file).size)}× the file`;
  printRow('`pnpm day bricks` on 8192 x 8192, peak memory above idle', ratio);
}

function readIfThere(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** The CPU time of checking small days that have just changed, each with four recorded answers. */
function check(): void {
  const days = ['day1', 'day2', 'day3', 'day4', 'day5'];
  const checkout = freshCheckout();
  const write = (file: string, text: string): void => writeFileSync(join(checkout, file), text);
  for (const day of days) {
    pnpm(checkout, `new ${day}`)();
    for (const stem of [`inputs/${day}/example`, `inputs/${day}/input`]) {
      write(`${stem}.txt`, '1\n2\n3\n');
      write(`${stem}.answers.json`, '{ "part1": "3", "part2": "6" }');
    }
  }
  const cpuForEachDay = (): number => {
    const source = `import { ints } from '@p/io'; // ${performance.now()}
        export const part1 = (input: string): number => Math.max(...ints(input));
        export const part2 = (input: string): number => ints(input).reduce((a, b) => a + b);`;
    for (const day of days) write(`packages/${day}/src/index.ts`, source);
    const timed = ['bash', '-c', "time pnpm check --filter '@p/day*'"];
    const { stderr } = run(checkout, timed, { env: { TIMEFORMAT: '%U %S' } });
    return (1000 * sum(stderr.trim().split(/\s/).slice(-2).map(Number))) / days.length;
  };
  const times = Array.from({ length: 3 }, cpuForEachDay);
  printRow('cold `pnpm check`, CPU for each day', `${rounded(median(times))} ms`);
}

function against(): void {
  const checkout = freshCheckout();
  const command = ['pnpm', 'bench', 'springs', '--part', '2', '--against', 'HEAD'];
  const alarms = (): number =>
    Array.from({ length: 20 }, () => run(checkout, command, { accept: [0, 1] })).filter(
      ({ status, stdout }) => status === 1 && stdout.includes('slower'),
    ).length;
  // With no change at all, nothing would be compared.
  const entry = join(checkout, 'packages/springs/src/index.ts');
  writeFileSync(entry, `${readFileSync(entry, 'utf8')}\n`);
  printRow('`--against`, alarms on the same work', `${alarms()} of 20`);

  // Solving the first half of the rows a second time makes it 1.5 times the work.
  const planted = `import { part2 as real } from './solve.ts';
    export function part2(input: string) {
      real(input.slice(0, input.indexOf('\\n', input.length / 2)));
      return real(input);
    }`;
  writeFileSync(entry, readFileSync(entry, 'utf8').replace(', part2', '') + planted);
  printRow('`--against`, alarms on a planted 1.5× slowdown', `${alarms()} of 20`);
}

/** Filling turbo's cache for 250 puzzles takes most of the time. */
function collection(): void {
  const [small, large] = [freshCheckout(), freshCheckout()];
  const additions = Array.from({ length: 250 }, (_, index) =>
    timeOnce(pnpm(large, `new day${index}`)),
  );
  printTimes('`pnpm new`', [median(additions.slice(-5)), median(additions.slice(0, 5))]);
  printTimes(
    '`pnpm day`',
    inTurn(
      31,
      () => timeOnce(pnpm(large, DAY)),
      () => timeOnce(pnpm(small, DAY)),
    ),
  );
  printTimes(
    'cached `pnpm check`',
    inTurn(
      5,
      () => timeOnce(pnpm(large, 'check')),
      () => timeOnce(pnpm(small, 'check')),
    ),
  );
}

// The calendar in a README. These solvers move the clock that times them.
import { readdirSync, renameSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { createWorkspace, ENDLESS } from './support/in-process.ts';
import { useSpentTime } from './support/spent-time.ts';

const { addPuzzle, exists, path, read, remove, root, run, write } = createWorkspace();
useSpentTime();
beforeEach(() => ['packages', 'inputs', 'docs', 'README.md', 'readme.md'].forEach(remove));

function addDay(name, source) {
  addPuzzle(name, source);
  write(`inputs/${name}/input.txt`, 'mine');
}
const parts = (first, second) =>
  `export const part1 = (input) => (${first}, 1), part2 = (input) => (${second}, 1);`;
const inBrief = () => read('README.md').replace(/ +/g, ' ');

async function written(flags = '') {
  await run(`calendar --readme ${flags}`.trim());
  return read('README.md');
}

const TITLE = '<b> & [a|b] \\';

test('has a section a year, with each part, the total and a picture without answers', async () => {
  addDay('2019-03', 'export const part1 = (input) => spend(0.004) * 4711;');
  addDay('2020-01', parts('spend(10)', 'spend(120_000)'));
  write('packages/2020-01/package.json', JSON.stringify({ puzzle: { title: TITLE } }));
  await run('calendar --readme');
  const [readme, picture] = [read('README.md'), read('docs/calendar-2020.svg')];
  expect(readme).toMatch(/## 2019\n\n!\[.*\]\(docs\/calendar-2019.svg\)[^]*## 2020/);
  expect(readme).toMatch(/\| 10.0 ms \| +120 s \| +120 s \|\n\| \*\*Total\*\* .*\*\*120 s\*\*/);
  expect(picture).toContain('>&#60;b&#62; &#38; [a|b] \\</text>');
  expect(readme + read('docs/calendar-2019.svg')).not.toContain('4711');

  remove('inputs');
  await run('calendar --readme');
  expect([read('README.md'), read('docs/calendar-2020.svg')]).toEqual([readme, picture]);
});

test('says when a total leaves out a day that failed', async () => {
  addDay('2020-01', parts('spend(1)', 'spend(1)'));
  addDay('2020-02', `export const part1 = ${ENDLESS};`);
  expect((await run('calendar --readme')).stdout).toContain('without 1 day that failed');
  for (const file of ['README.md', 'docs/calendar-2020.svg'])
    expect(read(file)).toContain('without 1 day that failed');
});

test('counts a day whose part 2 still waits for its input', async () => {
  addDay('2020-01', parts('spend(7)', 'spend(1)'));
  write('inputs/2020-01/input.part2.txt', '');
  expect((await run('calendar 2020')).stdout).toMatch(/^total .* 7.00 ms$/m);
});

test('keeps the times of a day whose part 2 has lost its input', async () => {
  addDay('2020-01', parts('spend(7)', 'spend(1)'));
  await run('calendar --readme');
  const readme = read('README.md');
  write('inputs/2020-01/input.part2.txt', '');
  await run('calendar --readme');
  expect(read('README.md')).toBe(readme);
});

test('is left alone if it is not UTF-8', async () => {
  addDay('2020-01', parts('spend(7)', 'spend(1)'));
  write('README.md', Buffer.from('Zoë', 'latin1'));
  expect((await run('calendar --readme')).stderr).toContain('save it as UTF-8');
  expect(read('README.md')).not.toContain('calendar');
});

test("keeps the stars and times of an earlier version's table", async () => {
  addPuzzle('2020-01', '');
  const rows = [
    '| 2018/4 | [a\\|b](packages/x) | ★ | 2.50 s |',
    '| 2020/1 | [c](packages/y) | ★★ | 12.3 µs |',
  ];
  write(
    'README.md',
    [
      '<!-- calendar -->',
      '| Day | Puzzle | Stars | Time |',
      '|-|-|-|-|',
      ...rows,
      '<!-- /calendar -->',
    ].join('\n'),
  );
  await run('calendar 2020 --readme');
  const cells = read('README.md').replace(/ +/g, ' ');
  expect(cells).toContain('| 2018/4 | [a\\|b](packages/x) | ★ | | | 2.50 s |');
  expect(cells).toContain('| ★★ | | | 12.3 µs |\n| **Total** | | 2 | | | **12.3 µs** |');
  expect(exists('docs/calendar-2018.svg')).toBe(true);
});

test.each(['a\r\nb\n', 'a\nb\r\n', 'a', ''])('gets its markers once, after %j', async (text) => {
  const written = async (before) => {
    write('README.md', before);
    await run('calendar --readme');
    return read('README.md');
  };
  const once = await written(text);
  expect([once.startsWith(text), await written(once)]).toEqual([true, once]);
  expect(await written(`${once}c\r\n`)).toBe(`${once}c\r\n`);
});

test('says how it was measured, links to the puzzle, and draws the parts apart', async () => {
  addDay('2020-01', `let calls = 0; ${parts('spend(calls++ ? 1 : 30)', 'spend(10)')}`);
  expect(await written()).toContain('[2020/1](https://adventofcode.com/2020/day/1)');
  expect(inBrief()).toMatch(/30.0 ms[^]*<sub>Cold times, on .+ with Node \d+\.\d+/);
  expect(read('docs/calendar-2020.svg')).toMatch(
    /color-scheme:dark[^]*width="244.5".*part1.*\n.*width="81.5".*part2/,
  );
  await written('--warm');
  expect(inBrief()).toMatch(/\| 1.00 ms \| 10.0 ms \| 11.0 ms \|[^]*<sub>Warm times/);
});

test('times a day again only if its code or its input has changed, or with --force', async () => {
  const timesAfter = async (change, flags) => {
    globalThis.pace++;
    change();
    await written(flags);
    return Array.from(inBrief().matchAll(/(\d+)\.00 ms \|\n/g), ([, ms]) => Number(ms));
  };
  const source = 'export const part1 = (input) => spend(pace);';
  globalThis.pace = 0;
  addDay('2020-02', source);
  expect(await timesAfter(() => addDay('2020-01', source))).toEqual([1, 1]);
  const first = [read('README.md'), read('docs/calendar-2020.svg')];
  await timesAfter(() => write('inputs/2020-01/input.answers.json', '{ "part1": "1" }'));
  expect([read('README.md'), read('docs/calendar-2020.svg')]).toEqual(first);
  expect(await timesAfter(() => addDay('2020-01', `${source} `))).toEqual([3, 1]);
  expect(await timesAfter(() => write('inputs/2020-02/input.txt', 'new'))).toEqual([3, 4]);
  expect(await timesAfter(() => {}, '--force')).toEqual([5, 5]);
  write('inputs/2020-01/input.answers.json', '{ "part1": "2" }');
  expect(await written()).toContain('wrong');
});

test('keeps all that the player has written, and takes no marker from a block of code', async () => {
  addDay('2020-01', parts('spend(1)', 'spend(1)'));
  addDay('2020-03', parts('spend(1)', 'spend(1)'));
  const fenced = '````md\n```\n<!-- calendar -->\n````\nAfter the fence.\n';
  write('README.md', fenced);
  const RUST = '| Day | Puzzle | Stars | Time |\n|-|-|-|-|\n| 2020/1 | Rust | ★ | 37 µs |';
  const edited = (await written())
    .replace('## 2020\n', '## 2020, my first\n\nA note.\n\n| 2020/1 | mine |\n| - | - |\n')
    .replace(/ Time \|/, '$& Notes |')
    .replace(/(2020\/1\].*)\n/, '$1 a \\| b |\n| 2020/2 | in Rust | ★★ |\n')
    .replace('/src/index.ts)', '$& (hard!)')
    .replace('</sub>', ' By battery.$&')
    .replace('A note.', `$&\n\n${RUST}`)
    .replace('<!-- /calendar -->', 'The end.\n$&');
  write('README.md', edited);
  remove('packages/2020-03');
  addDay('2020-01', parts('spend(2)', 'spend(2)'));
  addDay('2019-01', parts('spend(2)', 'spend(2)'));
  const once = await written();
  for (const text of [
    fenced,
    `## 2020, my first\n\nA note.\n\n${RUST}\n\n| 2020/1 | mine |\n`,
    '(hard!)',
    'By battery.',
    'The end.',
  ])
    expect(once).toContain(text);
  expect(inBrief()).toMatch(
    /4.00 ms \| a \\\| b \|\n\| 2020\/2 \| in Rust \| ★★ [ |]*\n\| \*\*Total/,
  );
  expect(await written()).toBe(once);
});

test('goes into a readme.md', async () => {
  write('readme.md', 'Mine.\n');
  await run('calendar --readme');
  expect(readdirSync(root).filter((name) => /^readme/i.test(name))).toEqual(['readme.md']);
  expect(read('readme.md')).toContain('<!-- calendar -->');
});

test('keeps no time for a day that has been moved away from its inputs', async () => {
  addPuzzle('2020-01', parts('spend(1)', 'spend(1)'), { aoc: { year: 2020, day: 1 } });
  write('inputs/2020-01/input.txt', 'mine');
  expect(await written()).toContain('2.00 ms');
  renameSync(path('packages/2020-01'), path('packages/2020-01-tuning'));
  expect(await written()).not.toContain(' ms');
});

test("a deleted day's row goes, unless the player has written in it", async () => {
  for (const day of [1, 2, 3]) addDay(`2020-0${day}`, parts('spend(1)', 'spend(1)'));
  write('README.md', (await written()).replace('2020-02/src/index.ts)', '$& in Go now'));
  for (const day of [2, 3]) remove(`packages/2020-0${day}`);
  expect((await written()).match(/(?<=\| \[)2020\/\d/g)).toEqual(['2020/1', '2020/2']);
});

test('a day with a part that fails keeps its row too', async () => {
  globalThis.pace = 1;
  addDay('2020-01', parts('spend(pace)', 'no.such'));
  const once = await written();
  globalThis.pace = 2;
  expect([once, await written()]).toEqual([expect.stringContaining('error'), once]);
});

test('a table with other columns is refused, and not written a second time', async () => {
  addDay('2020-01', parts('spend(1)', 'spend(1)'));
  write('README.md', (await written()).replace('Stars', 'Notes | Stars'));
  expect((await run('calendar --readme')).stderr).toContain('has to begin with the columns');
});

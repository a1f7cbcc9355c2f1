import { beforeEach, expect, test } from 'vitest';
import { BOTH, HEAPS, page, PART_1 } from './support/mock-site.ts';
import { createDay } from './support/nuts.ts';

const { addPuzzle, json, path, remove, run, setUp, site, solver, write } = await createDay();

beforeEach(() => write('inputs/nuts/input.txt', HEAPS.input));

test('is held back by a wrong suggestion, which it drops once the solver is accepted', async () => {
  site.play({ ...HEAPS, parts: [HEAPS.parts[0].replace('<code><em>10', '<code><em>11')] });
  await run('read nuts');
  expect(await run('submit nuts')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is a suggestion'),
  });
  expect(await run('submit nuts --force')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Dropped "11"'),
  });
  await run('read nuts');
  expect(json('sample1.answers.json')).toEqual({});
});

test("does not send part 1's answer for part 2", async () => {
  solver(`${PART_1}\nexport const part2 = part1;`);
  expect([(await run('submit nuts')).code, (await run('submit nuts')).code]).toEqual([0, 1]);
  expect(site.asked()).toEqual(['GET 1/input', 'POST 1/answer']);
  await run('submit nuts --force');
  expect(site.requests[2].body).toBe('level=2&answer=42');
});

test.each([
  ['blank', () => write('inputs/nuts/input.txt', ' \n')],
  [
    'the same as example.txt',
    () => write('inputs/nuts/example.txt', HEAPS.input.replaceAll('\n', '\r\n')),
  ],
  ['"undefined"', () => solver('export const part1 = () => `${[][0]},${[][1]}`;')],
  [
    'steps = 6',
    () => {
      solver("export const options = { steps: { default: 64, help: '' } }, part1 = () => 42;");
      write('inputs/nuts/input.answers.json', '{ "options": { "steps": 6 } }');
    },
  ],
])('sends nothing hopeless, and says %s', async (cause, arrange) => {
  arrange();
  expect([(await run('submit nuts')).stderr, site.asked()]).toEqual([
    expect.stringContaining(cause),
    [],
  ]);
});

test('sends nothing for an input that was put back while the solver ran', async () => {
  write('inputs/nuts/input.txt', 'edited');
  const restore = `fs.writeFileSync(...${JSON.stringify([path('inputs/nuts/input.txt'), HEAPS.input])})`;
  solver(`import fs from 'node:fs'; export const part1 = () => (${restore}, 12);`);
  expect((await run('submit nuts --force')).stderr).toContain('input.txt has changed');
  expect(site.asked()).not.toContain('POST 1/answer');
});

test("recording does not take a part's own file away from it", async () => {
  write('inputs/nuts/input.part2.txt', '5');
  const { stderr } = await run('day nuts --part 2 --input inputs/nuts/input.part2.txt --record');
  expect(stderr).toContain('is kept with those for inputs/nuts/input.txt');
});

test.each(['input.txt', 'input'])(
  'no puzzle records over an accepted answer through %s',
  async (name) => {
    await run('submit nuts');
    write('inputs/nuts/input', HEAPS.input);
    addPuzzle('draft', 'export const part1 = () => 7;');
    const { stderr } = await run(`day draft --input inputs/nuts/${name} --record --force`);
    expect([stderr, json('input.answers.json')]).toEqual([
      expect.stringContaining('has accepted "42"'),
      { part1: '42' },
    ]);
  },
);

test('sends nothing for a copied package', async () => {
  addPuzzle('2022-05', BOTH, { aoc: { year: 2022, day: 4 } });
  expect((await run('submit 2022/5 --answer 1')).stderr).toContain('day 4 of 2022');
  remove('packages/2022-05');
});

test("fetches part 2's page, if that has not arrived, before it sends part 2", async () => {
  await run('read nuts');
  const { respond } = site;
  site.respond = (response, request) =>
    request.url.endsWith('/1') ? response.writeHead(500).end() : respond(response, request);
  solver(`${PART_1}\nexport const part2 = () => 1;`);
  await run('submit nuts');
  site.play(HEAPS, 1);
  expect([(await run('submit nuts')).stderr, site.asked()]).toEqual([
    expect.stringContaining('sample1.txt fails'),
    ['GET 1'],
  ]);
});

test('takes back a recorded answer that is rejected, for good', async () => {
  solver('export const part1 = () => 41;');
  await run('day nuts --record');
  await run('submit nuts');
  expect([(await run('day nuts --record')).code, json('input.answers.json')]).toEqual([1, {}]);
});

const HI = ['█  █ ███', '█  █  █', '████  █', '█  █  █', '█  █  █', '█  █ ███'].join('\n');
const returning = (answer) => solver(`export const part1 = () => ${JSON.stringify(answer)};`);

test('sends the letters of a picture, and then takes either for right', async () => {
  site.play({ ...HEAPS, answers: ['HI'] });
  returning(HI);
  expect((await run('submit nuts')).code).toBe(0);
  expect(JSON.parse((await run('day nuts --json --part 1')).stdout)).toMatchObject([
    { answer: HI, letters: 'HI', status: 'correct', accepted: true },
  ]);
  returning('HI');
  expect((await run('day nuts --part 1')).stdout).toContain('✓ correct ★');
});

test.each([HI, '....\n    '])(
  'does not take %j for the picture of other letters',
  async (picture) => {
    site.play({ ...HEAPS, answers: ['HO'] });
    returning(picture);
    await run('submit nuts --answer HO');
    expect([json('input.answers.json'), (await run('day nuts')).code]).toEqual([
      { part1: 'HO' },
      1,
    ]);
  },
);

test("claims a year's last star without a solver", async () => {
  setUp({ year: 2022, day: 25 });
  write('inputs/nuts/input.txt', HEAPS.input);
  solver(PART_1);
  await run('submit nuts');
  site.respond = (response) =>
    response.end(page(`Snow falls.</p><p class="aside">You've finished every puzzle.`));
  expect((await run('submit nuts')).code).toBe(0);
  expect([site.requests[2].body, json('input.answers.json')]).toEqual([
    'level=2&answer=0',
    { part1: '42' },
  ]);
  expect((await run('calendar 2022')).stdout).toContain('★★');
});

test('learns the accepted answers from "wrong level"', async () => {
  site.play(HEAPS, 2);
  expect((await run('submit nuts')).code).toBe(0);
  expect(json('input.answers.json')).toEqual({ part1: '42', part2: '45' });
});

test.each([
  [(response) => response.end('<a href="/2022/auth/login">[Log In]</a>'), /logged-out/],
  [(response) => response.writeHead(403).end(), /AOC_CONTACT/],
])('explains a reply: %#', async (respond, explanation) => {
  site.respond = (response, { method }) =>
    method === 'GET' ? response.end(HEAPS.input) : respond(response);
  const { code, stdout, stderr } = await run('submit nuts');
  expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(explanation)]);
});

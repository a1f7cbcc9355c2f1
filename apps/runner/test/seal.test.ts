// Two computers, whose git is a copy of the sealed file from one to the other.
import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';
import { createTar, parseTar } from 'nanotar';
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { packArchive } from '../src/seal/archive.ts';
import { waitingDays } from '../src/seal/receipt.ts';
import * as disk from '../src/workspace/disk.cjs';
import { digestOfBytes } from '../src/workspace/text.ts';
import { createWorkspace } from './support/in-process.ts';
import { needs } from './support/system.ts';

const DAY = 'inputs/2022-01';
const SEALED = `${DAY}/private.age`;
const KEY = await generateX25519Identity();
const input = digestOfBytes(Buffer.from('PRIVATE'));
const guess = (part, answer, verdict, minute) => ({
  part,
  answer,
  verdict,
  at: `2022-12-01T05:0${minute}:00.000Z`,
  input,
});
const STAR = guess(1, '41', 'right', 1);
const FILES = {
  'input.txt': 'PRIVATE\r\n',
  'input.answers.json': JSON.stringify({ part1: '41', input }),
  'input.guesses.json': JSON.stringify({ guesses: [STAR] }),
  'puzzle.md': 'Part 1',
  'sample1.txt': '1\n',
  'sample1.answers.json': '{ "part1": "1" }',
  'samples.json': '{ "offered": [1], "samples": [] }',
  'old/énigme.txt': '',
};

function createComputer() {
  const workspace = createWorkspace();
  const { path, read, run, write } = workspace;
  const bytes = (file) => readFileSync(path(file));
  return {
    ...workspace,
    bytes,
    run: (words, env) => run(words, { env: { INPUTS_KEY: '', ...env } }),
    test: () => run('test', { cwd: 'packages/2022-01' }),
    put(files) {
      for (const [name, content] of Object.entries(files)) {
        write(`${DAY}/${name}`, typeof content === 'string' ? content : JSON.stringify(content));
      }
    },
    get: (name) => JSON.parse(read(`${DAY}/${name}`)),
    pull: (other) => write(SEALED, other.bytes(SEALED)),
    waiting: () => waitingDays(workspace.root, [path(DAY)]),
    snapshot: () =>
      readdirSync(workspace.root, { recursive: true })
        .filter((file) => statSync(path(file)).isFile())
        .map((file) => [file, bytes(file).toString('base64')]),
    async sealed() {
      const decrypter = new Decrypter();
      decrypter.addIdentity(KEY);
      const entries = parseTar(await decrypter.decrypt(bytes(SEALED)));
      return Object.fromEntries(entries.map(({ name, text }) => [name, text]));
    },
  };
}

const [home, work] = [createComputer(), createComputer()];
const NOTHING_WAITS = { toSeal: [], toUnseal: [] };

beforeEach(async () => {
  for (const computer of [home, work]) {
    computer.remove('inputs');
    for (const name of ['2022-01', '2022-02']) computer.addPuzzle(name, '');
    computer.write('.env', `INPUTS_KEY=${KEY}\n`);
  }
  home.put({ ...FILES, '.input.txt.swp': 'x', 'input.txt~': 'x', 'input.txt.a1.tmp': 'x' });
  await home.run('seal');
  work.pull(home);
});

async function expectRefusal(computer, words, cause, env) {
  const before = computer.snapshot();
  const { code, stdout, stderr } = await computer.run(words, env);
  expect([code > 0, stdout, computer.snapshot()]).toEqual([true, '', before]);
  expect(stderr).toMatch(/nothing was changed/);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toContain(KEY.slice(20, 40));
}

test('a second computer gets each private file, byte for byte, and nothing else is sealed', async () => {
  expect(await home.sealed()).toEqual(FILES);
  expect(work.waiting()).toEqual({ toSeal: [], toUnseal: ['2022-01'] });
  expect((await work.run('unseal')).stdout).toBe('Opened 2022-01, and wrote 8 files.\n');
  for (const [name, text] of Object.entries(FILES)) expect(work.read(`${DAY}/${name}`)).toBe(text);
  expect([home.waiting(), work.waiting()]).toEqual([NOTHING_WAITS, NOTHING_WAITS]);
});

test('sealing or opening an unchanged day changes no byte', async () => {
  await work.run('unseal');
  for (const computer of [home, work]) {
    const before = computer.snapshot();
    expect((await computer.run('seal 2022')).stdout).toBe('Unchanged: 2022-01.\n');
    await computer.run('unseal');
    expect(computer.snapshot()).toEqual(before);
  }
});

test.each([
  ['no .env', undefined],
  ['no last line end', 'AOC_SESSION=abc'],
  ['an empty key and CRLF', 'INPUTS_KEY=\r\nAOC_SESSION=abc\r\n'],
  ['UTF-16', Buffer.from('\ufeffAOC_SESSION=abc\r\n', 'utf16le')],
])('the first seal makes a key and does not print it, with %s', async (_, settings) => {
  for (const file of ['.env', SEALED]) home.remove(file);
  if (settings) home.write('.env', settings);
  const { stdout, stderr } = await home.run('seal');
  expect(stdout).toMatch(/copy[^]*repository secret[^]*Sealed 2022-01/);
  expect(stdout + stderr).not.toContain('AGE-SECRET');
  expect(home.read('.env')).toMatch(/^INPUTS_KEY=AGE-SECRET-KEY-1\w+\r?\n$/m);
  expect(/^AOC_SESSION=abc$/m.test(home.read('.env'))).toBe(settings !== undefined);
  work.pull(home);
  work.write('.env', home.bytes('.env'));
  expect((await work.run('unseal')).stdout).toContain('8 files');
});

test('nothing is sealed where git would commit the key, or leave out the sealed file', async () => {
  for (const file of ['.env', SEALED]) home.remove(file);
  home.git('init');
  await expectRefusal(home, 'seal', /git does not ignore \.env/);
  home.write('.gitignore', '.env\ninputs/\n');
  await expectRefusal(home, 'seal', /git ignores inputs\/2022-01\/private\.age/);
  for (const file of ['.git', '.gitignore']) home.remove(file);
});

test.each(['seal', 'seal 2022/2', 'unseal'])(
  '%s names a missing or wrong key, or a damaged file',
  async (words) => {
    home.write('inputs/2022-02/input.txt', 'new');
    home.remove(`${DAY}/puzzle.md`);
    const other = await generateX25519Identity();
    await expectRefusal(home, words, /environment has another key/, { INPUTS_KEY: other });
    home.write('.env', `INPUTS_KEY=${other}`);
    await expectRefusal(home, words, /sealed with another key/);
    home.write('.env', `INPUTS_KEY=${KEY.slice(0, -1)}`);
    await expectRefusal(home, words, /not a key/);
    home.write('.env', `INPUTS_KEY=${KEY}`);
    const whole = home.bytes(SEALED);
    for (const damaged of ['', 'text', whole.subarray(0, -1), whole.subarray(0, 100)]) {
      home.write(SEALED, damaged);
      await expectRefusal(home, words, /2022-01\/private\.age is damaged/);
    }
    home.remove('.env');
    await expectRefusal(home, words, /INPUTS_KEY is not set/);
  },
);

test('a damaged log, or a name that tar would cut short, is not sealed', async () => {
  home.put({ 'input.guesses.json': '{' });
  await expectRefusal(home, 'seal', /input\.guesses\.json is damaged/);
  home.put({ ...FILES, ['é'.repeat(51)]: 'x' });
  await expectRefusal(home, 'seal', /rename .* at most 100 bytes/);
});

test('a write that fails takes back those before it', async () => {
  home.write('inputs/2022-02/input.txt', 'new');
  const { replaceFile } = disk;
  const save = vi.spyOn(disk, 'replaceFile').mockImplementation((file, content) => {
    if (file.endsWith('.sealed.json')) throw new Error('the disk is full');
    replaceFile(file, content);
  });
  home.put({ 'puzzle.md': 'Parts 1 and 2' });
  await expectRefusal(home, 'seal', /the disk is full/);
  await expectRefusal(work, 'unseal', /the disk is full/);
  save.mockRestore();
});

test('seal leaves a day alone that has not been opened here', async () => {
  work.put({ 'puzzle.md': 'fetched anew' });
  expect((await work.run('seal')).stdout).toMatch(/not opened here: 2022-01/);
  expect(work.bytes(SEALED)).toEqual(home.bytes(SEALED));
});

test('a file that is deleted or emptied stays sealed, and comes back', async () => {
  home.remove(`${DAY}/puzzle.md`);
  home.put({ 'input.txt': '' });
  await home.run('seal');
  expect(home.bytes(SEALED)).toEqual(work.bytes(SEALED));
  for (const name of Object.keys(FILES).slice(1)) home.remove(`${DAY}/${name}`);
  expect((await home.run('unseal')).stdout).toContain('8 files');
});

test("seal and unseal keep both computers' stars and guesses", async () => {
  await work.run('unseal');
  const [low, high] = [guess(2, '5', 'too low', 2), guess(2, '9', 'too high', 3)];
  const star = guess(2, '7', 'right', 4);
  work.put({
    'input.guesses.json': { guesses: [STAR, low, star] },
    'input.answers.json': { part1: '41', part2: '7', input },
  });
  home.put({
    'input.guesses.json': { guesses: [STAR, high] },
    'input.answers.json': { part1: '41', part2: '8', input },
  });
  expect(work.waiting().toSeal).toEqual(['2022-01']);
  await work.run('seal');
  home.pull(work);
  await home.run('seal');
  expect(home.waiting().toUnseal).toEqual(['2022-01']);
  work.pull(home);
  for (const computer of [home, work]) {
    expect((await computer.run('unseal')).stdout).not.toContain('differ');
    expect(computer.get('input.guesses.json')).toEqual({ guesses: [STAR, low, high, star] });
    expect(computer.get('input.answers.json')).toEqual({ part1: '41', part2: '7', input });
    expect(computer.waiting()).toEqual(NOTHING_WAITS);
  }
});

test("the stars for one input are not given to another's", async () => {
  home.put({
    'input.guesses.json': { guesses: [{ ...STAR, input: undefined }] },
    'input.answers.json': { part1: '41' },
  });
  await home.run('seal');
  work.pull(home);
  work.put({ 'input.txt': 'OTHER' });
  expect((await work.run('unseal')).stdout).toMatch(/differ.*\n {2}\S+\/input\.txt\nTo take/);
  expect(work.read(`${DAY}/input.txt`)).toBe('OTHER');
  expect(work.get('input.guesses.json').guesses).toEqual([STAR]);
  expect(work.get('input.answers.json')).toEqual({ part1: '41', input });
});

test('a recorded answer that is taken back stays so, and a star cannot be', async () => {
  home.put({ 'input.answers.json': { part1: '41', part2: '8', input } });
  await home.run('seal');
  home.put({ 'input.answers.json': {} });
  await home.run('seal');
  expect(JSON.parse((await home.sealed())['input.answers.json'])).toEqual({ part1: '41', input });
});

test('an older copy is named, and is neither replaced nor sealed', async () => {
  await work.run('unseal');
  home.put({ 'puzzle.md': 'Parts 1 and 2' });
  await home.run('seal');
  work.pull(home);
  for (const words of ['seal', 'unseal', 'seal']) {
    expect((await work.run(words)).stdout).toContain(`  ${DAY}/puzzle.md\n`);
    expect([work.read(`${DAY}/puzzle.md`), work.bytes(SEALED)]).toEqual([
      'Part 1',
      home.bytes(SEALED),
    ]);
  }
  expect(work.waiting()).toEqual(NOTHING_WAITS);
  home.put({ 'puzzle.md': 'Part 1' });
  await home.run('seal');
  expect((await home.sealed())['puzzle.md']).toBe('Part 1');
});

test("after a conflict in git, either side's file can be kept", async () => {
  await work.run('unseal');
  work.put({ 'puzzle.md': 'at work', 'sample2.txt': '2' });
  home.put({ 'puzzle.md': 'at home', 'sample3.txt': '3' });
  for (const computer of [home, work]) await computer.run('seal');
  home.pull(work);
  expect((await home.run('unseal')).stdout).toContain('puzzle.md');
  expect(home.waiting().toSeal).toEqual(['2022-01']);
  expect((await home.run('seal')).stdout).toMatch(/differ.*\n.*puzzle\.md/);
  expect((await home.sealed())['puzzle.md']).toBe('at work');
  await home.run(`seal --replace ${DAY}/puzzle.md`);
  expect(await home.sealed()).toMatchObject({
    'puzzle.md': 'at home',
    'sample2.txt': '2',
    'sample3.txt': '3',
  });
});

test('a dropped sample stays dropped, whichever computer seals or opens next', async () => {
  await work.run('unseal');
  work.put({ 'sample1.answers.json': { part1: '1', part2: '2' } });
  const samplesIn = (names) => names.filter((name) => name.startsWith('sample1'));
  for (const name of samplesIn(Object.keys(FILES))) home.remove(`${DAY}/${name}`);
  for (const words of ['unseal', 'seal']) await home.run(words);
  work.pull(home);
  for (const words of ['seal', 'unseal', 'seal']) await work.run(words);
  home.pull(work);
  await home.run('unseal');
  expect(samplesIn([...Object.keys(await work.sealed()), ...readdirSync(home.path(DAY))])).toEqual(
    [],
  );
});

const SAMPLE = ['sample1.txt', 'sample1.answers.json'];
const sealedSample = async (computer) =>
  Object.keys(await computer.sealed()).filter((name) => SAMPLE.includes(name));

test('a stray input fails its test, and is sealed only on request', async () => {
  work.put({ 'input.txt': 'STRAY' });
  await work.run('unseal');
  work.addPuzzle('2022-01', 'export const part1 = () => 1;');
  const failure = { code: 1, stderr: expect.stringContaining('Put the old input back') };
  expect(await work.test()).toMatchObject(failure);
  work.put({ 'sample2.txt': '2' });
  expect((await work.run('seal')).stdout).toMatch(/another input is sealed[^]*input\.txt/);
  expect(work.bytes(SEALED)).toEqual(home.bytes(SEALED));

  await expectRefusal(work, 'seal --replace input.txt', /no private file/);
  const { stdout } = await work.run(`seal --replace ${DAY}/input.txt`);
  expect(stdout).toContain(`Replaced:\n  ${DAY}/input.txt\n`);
  home.remove(DAY);
  home.pull(work);
  await home.run('unseal');
  home.addPuzzle('2022-01', 'export const part1 = () => 1;');
  expect(await home.test()).toMatchObject(failure);
});

test('seal replaces no version that this computer has never had', async () => {
  work.put({ 'sample1.answers.json': '{}' });
  await work.run('unseal');
  expect((await work.run('seal')).stdout).toMatch(/differ.*\n.*sample1\.answers/);
  expect([work.bytes(SEALED), work.waiting()]).toEqual([home.bytes(SEALED), NOTHING_WAITS]);
});

test('a change that a conflict in git has undone is sealed again, a dropped sample too', async () => {
  await work.run('unseal');
  for (const name of SAMPLE) home.remove(`${DAY}/${name}`);
  home.put({ 'samples.json': '{}' });
  expect((await home.run('seal')).stdout).toMatch(
    /Replaced:\n.*samples\.json\nDropped:\n.*sample1\.answers\.json\n.*sample1\.txt\n/,
  );
  work.put({ 'puzzle.md': 'at work' });
  await work.run('seal');
  home.pull(work);
  await home.run('unseal');
  expect(home.waiting().toSeal).toEqual(['2022-01']);
  await home.run('seal');
  expect(await home.sealed()).toMatchObject({ 'puzzle.md': 'at work', 'samples.json': '{}' });
  expect([await sealedSample(home), home.exists(`${DAY}/sample1.txt`)]).toEqual([[], false]);
});

test.each([
  ['the computer that dropped it', home, work],
  ['one that still has it', work, home],
])('a sample stays dropped when private.age is made anew on %s', async (_, first, second) => {
  await work.run('unseal');
  for (const name of SAMPLE) home.remove(`${DAY}/${name}`);
  await home.run('seal');
  work.pull(home);
  await first.run('unseal');
  first.remove(SEALED);
  await first.run('seal');
  second.pull(first);
  for (const words of ['unseal', 'seal']) await second.run(words);
  expect([await sealedSample(first), await sealedSample(second)]).toEqual([[], []]);
});

test('a dropped sample that is put back stays, also in a private.age that is made anew', async () => {
  await work.run('unseal');
  for (const computer of [home, work]) {
    for (const name of SAMPLE) computer.remove(`${DAY}/${name}`);
    await computer.run('seal');
  }
  home.put(FILES);
  await home.run('seal');
  work.pull(home);
  expect((await work.run('unseal')).stdout).toContain('2 files');
  work.remove(SEALED);
  await work.run('seal');
  expect(await sealedSample(work)).toHaveLength(2);
});

test('a sample whose answers are still here is only missing', async () => {
  home.remove(`${DAY}/sample1.txt`);
  expect(home.waiting()).toEqual(NOTHING_WAITS);
  expect((await home.run('seal')).stdout).toBe('Unchanged: 2022-01.\n');
  await home.run('unseal');
  expect(home.read(`${DAY}/sample1.txt`)).toBe('1\n');
});

test('a day waits for seal only while seal would change it', async () => {
  for (const name of SAMPLE) home.remove(`${DAY}/${name}`);
  await home.run('unseal');
  expect(home.waiting().toSeal).toEqual(['2022-01']);
  home.put(FILES);
  expect(home.waiting()).toEqual(NOTHING_WAITS);
});

test('the first seal takes no key from the environment alone, and keeps none if it fails', async () => {
  for (const file of ['.env', SEALED]) home.remove(file);
  await expectRefusal(home, 'seal', /only in the environment/, { INPUTS_KEY: KEY });
  home.put({ 'input.guesses.json': '{' });
  await expectRefusal(home, 'seal', /damaged/);
  home.write('.env', 'AOC_SESSION=abc');
  await expectRefusal(home, 'seal', /damaged/);
  work.remove('.env');
  expect((await work.run('unseal', { INPUTS_KEY: KEY })).stdout).toContain('8 files');
});

test.each([
  'a:b?.txt',
  'a\\b',
  'old./a',
  'nul.txt',
  'Puzzle.md',
  'OLD/a',
  'Private.age',
  'old/e\u0301nigme.txt',
])('the name %s is not sealed, since another system could not open it', (name) => {
  const files = new Map([...Object.keys(FILES), name].map((one) => [one, Buffer.from('x')]));
  expect(() => packArchive({ files, replaced: {} }, DAY)).toThrow(/rename/);
});

test('unseal writes over no file whose name is in other letter case', async () => {
  work.put({ 'Input.txt': 'MINE' });
  await expectRefusal(work, 'unseal', /Input\.txt.*one name/);
});

test("seal follows no link out of the day's folder", async () => {
  needs('links to folders');
  symlinkSync(home.path('packages'), home.path(`${DAY}/more`), 'junction');
  await expectRefusal(home, 'seal', /more\/.* leads out of its day's folder/);
});

test("unseal writes nothing outside the day's folder", async () => {
  needs('links to folders');
  const encrypter = new Encrypter();
  encrypter.addRecipient(await identityToRecipient(KEY));
  const names = ['../2022-02/a.txt', '../../.env', '.gitignore', 'example.txt', './old/b.txt'];
  work.write(
    SEALED,
    await encrypter.encrypt(createTar(names.map((name) => ({ name, data: 'x' })))),
  );
  symlinkSync(work.path('packages'), work.path(`${DAY}/old`), 'junction');
  await expectRefusal(work, 'unseal', /2022-01\/old is a link/);
  work.remove(`${DAY}/old`);
  const outside = () => work.snapshot().filter(([file]) => !file.includes('2022-01'));
  const before = outside();
  expect((await work.run('unseal')).stdout).toContain('wrote 2 files');
  expect(outside()).toEqual(before);
});

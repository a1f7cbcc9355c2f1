import childProcess from 'node:child_process';
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { Compiler } from '../src/checks/compiler.ts';
import { findWrongCalls } from '../src/checks/wrong-calls.ts';
import { printWrongCalls } from '../src/print/wrong-calls.ts';
import * as output from '../src/write-all.ts';
import { createWorkspace } from './support/in-process.ts';

const { addPuzzle, path, remove, root, run, write } = createWorkspace();
const compiler = new Compiler(root);
afterAll(() => compiler.close());

const compilerOptions = {
  strict: true,
  lib: ['es2023'],
  module: 'preserve',
  allowJs: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
};
write('tsconfig.json', JSON.stringify({ compilerOptions }));

function addLibrary(name, scripts, source) {
  write(`packages/${name}/package.json`, JSON.stringify({ name: `@p/${name}`, scripts }));
  write(`packages/${name}/src/deep.ts`, source);
}

beforeEach(() => remove('packages'));

describe('wrong calls', () => {
  const find = () => findWrongCalls(compiler, path('packages/day'));
  const HELPERS = `export const text = 'a', words = text.split(' ');
    declare function sum(numbers: Iterable<number>): number;
    declare function turn(way: 'L' | 'R', at?: [number, number]): void;
    declare function search(how: { start: number; next: (at: number) => number[] }): void;`;

  /** The statements in which a wrong call is found. */
  async function foundAmong(statements) {
    addPuzzle('day', `${HELPERS.replaceAll('\n', ' ')}\n{ ${statements.join(' }\n{ ')} }`);
    return [...new Set((await find()).map(({ line }) => statements[line - 2]))];
  }

  test('are the wrong number or type of arguments, and names that do not exist', async () => {
    const wrong = [
      'text.trim(1)',
      'turn()',
      "turn('U')",
      "turn('L', 5)",
      'sum(words)',
      "sum(['1'])",
      'Math.max(...words)',
      'text.replace(1, 2)',
      'new Set(5)',
      'search({ start: 0 })',
      "search({ start: 'a', next: () => [] })",
      "const start = 'a'; search({ start, next: () => [] })",
      'search({ start: 0, next: (at) => at })',
      'search({ start: 0, next: (at) => { return at; } })',
      'search({ start: 0, next(at) { return at; } })',
      'search({ start: 0, next: () => [], goal: 1 })',
      'text.slice(words.at(0)?.length, "x")',
      'text.length()',
      'text.lenght',
      'new Map<string, number[]>().get(text).add(1)',
      'const { size } = text',
      'nowhere',
      "const either = text ? 1 : 'a'; either.lenght",
      '[{ a: 1 }, { b: 2 }][0].zzz',
      "const { lenght } = text ? 1 : 'a'",
      'words.map((a, b, c, d) => d)',
      "new Map<string, number>()['a'] ?? 0",
      'declare const rows: { get(row: number): 1; get(cell: number[]): 1 }; rows[0]?.[1]',
      'words === ["a"]',
      'words.at(0) === 1',
      'const point = { nowhere }',
    ];
    expect(await foundAmong(wrong)).toEqual(wrong);
  });

  test('are not what may be right, nor any other type error', async () => {
    const loose = [
      'const twice = (n) => 2 * n',
      'words.pop().length',
      'text.repeat(words.at(0)?.length)',
      'sum(words.map((word) => new Map<string, number>().get(word)))',
      'const counts = {}; counts[text] = 1; Math.max(...Object.values(counts))',
      'const seen = new Set(); sum(seen); for (const one of seen) one.length',
      'const state = { path: [] }; state.path.push(1)',
      'new Map(words.map((word) => word.split("-")))',
      "turn('L', words.map(Number))",
      'turn(words[0])',
      'const [name, size] = [[text, 1]][0]; text.repeat(size); name.length',
      'const args = [1, 2]; text.slice(...args)',
      'try {} catch (error) { error.message }',
      'words[0] * 2',
      "const either = text ? 1 : 'a'; either.length",
      "const { length } = text ? 1 : 'a'",
      'declare const some: number | Record<string, number>; some.field',
      'let found = false; words.forEach(() => (found = true)); found === true',
      'words[0] == 1',
      "let best = 0; words.forEach((word) => (best = word)); const n: number = 'a'",
      'const f = (r: { ok: true } | { ok: false; why: string }) => (r.ok ? 0 : sum([r.why.length]))',
    ];
    expect(await foundAmong(loose)).toEqual([]);
  });

  test("are sought in all of the player's code, as it is now, but not in an adopted library", async () => {
    const call = "export const n = 'a'.trim(1);";
    addLibrary('mine', { typecheck: 'puzzles typecheck' }, `import '@p/adopted/deep';\n${call}`);
    addLibrary('adopted', {}, call);
    write('common/one.js', call);
    addPuzzle('day', "import { m } from '@p/mine/deep'; import '../../../common/one.js'; m;");
    const places = async () => (await find()).map(({ file, line }) => [file, line]).sort();
    expect(await places()).toEqual([
      [path('common/one.js'), 1],
      [path('packages/day/src/index.ts'), 1],
      [path('packages/mine/src/deep.ts'), 2],
    ]);
    addPuzzle('day', 'export const part1 = () => 1;');
    expect(await places()).toEqual([]);
  });

  test('fail, and do not hang, if the compiler dies, and are found again after that', async () => {
    const spawn = vi.spyOn(childProcess, 'spawn');
    await compiler.close();
    addPuzzle('day', "'a'.trim(1);");
    const dying = compiler.withCompilation(path('packages/day'), {}, () => {
      spawn.mock.results.at(-1).value.kill('SIGKILL');
      return new Promise(() => {});
    });
    await expect(dying).rejects.toThrow('has stopped');
    expect(await find()).toHaveLength(1);
  });

  test('wait while there is a syntax error', async () => {
    expect(await foundAmong(['text.trim(1)', 'if ('])).toEqual([]);
  });

  test.each([
    ['42', 6],
    ['#\n'.repeat(14), 2],
    ['#\n'.repeat(30), 1],
  ])('leave the answer %j on a screen of 80 by 24', (answer, rows) => {
    let printed = '';
    vi.spyOn(output, 'writeAll').mockImplementation((_, bytes) => void (printed += bytes));
    const call = { file: 'index.ts', line: 1, column: 2, message: 'long '.repeat(100) };
    printWrongCalls(Array(40).fill(call), [{ input: 'input.txt', answer }]);
    const lines = printed.trimEnd().split('\n');
    expect(lines.reduce((sum, { length }) => sum + Math.ceil(length / 80), 0)).toBe(rows);
    expect(lines.at(-1)).toMatch(new RegExp(`^index.ts:1:2: .*and ${40 - lines.length} more`));
  });
});

test('under CI, typecheck shows nothing of an imported private file', async () => {
  const typecheck = async (file, CI) => {
    write(`inputs/day/${file}`, '{ "SECRET": 1 }');
    addLibrary('data', {}, `export { default } from '../../../inputs/day/${file}';`);
    addPuzzle(
      'day',
      "import rules from '@p/data/deep';\nrules.other; const n: number[] = [rules];",
    );
    const { code, stdout } = await run('typecheck', { cwd: 'packages/day', env: { CI } });
    expect([code, stdout]).toEqual([1, expect.stringContaining('src/index.ts(2,7): error TS2339')]);
    return stdout;
  };
  expect(await typecheck('rules.json', 'true')).not.toContain('SECRET');
  expect(await typecheck('rules.json', '')).toContain('SECRET');
  expect(await typecheck('example.json', 'true')).toContain('SECRET');
});

import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments, type YAMLMap } from 'yaml';
import { refusal, usageFailure } from '../failure.ts';
import type { AocDay } from './dates.ts';
import { saveFile, saveJson, withLock } from './saving.ts';

const TEMPLATE = 'templates/puzzle';

/** Creates and links packages/<name> and its inputs folder, or else leaves everything as it was. */
export function scaffold(home: string, name: string, aoc?: AocDay): Promise<void> {
  return withLock(join(home, 'pnpm-lock.yaml'), () => create(home, name, aoc));
}

function create(home: string, name: string, aoc?: AocDay): void {
  if (existsSync(join(home, 'packages', name))) {
    throw usageFailure(`packages/${name} exists already, and was left as it is`);
  }
  const folder = join(home, 'packages', name);
  const example = join(home, 'inputs', name, 'example.txt');
  const lockfile = join(home, 'pnpm-lock.yaml');
  const undo: (() => void)[] = [];
  const removeOnFailure = (path: string | undefined): void => {
    if (path) undo.unshift(() => rmSync(path, { recursive: true, force: true }));
  };
  try {
    mkdirSync(folder);
    removeOnFailure(folder);
    copyTemplate(join(home, TEMPLATE), folder, name, aoc);

    removeOnFailure(mkdirSync(join(example, '..'), { recursive: true }));
    if (!existsSync(example)) {
      writeFileSync(example, '', { flag: 'wx' });
      removeOnFailure(example);
    }

    const locked = readFileSync(lockfile, 'utf8');
    undo.unshift(() => saveFile(lockfile, locked));
    saveFile(lockfile, withImporter(locked, `packages/${name}`));
    link(home);
  } catch (error) {
    for (const step of undo) step();
    throw refusal(`nothing was created: ${(error as Error).message}`);
  }
}

function copyTemplate(template: string, folder: string, name: string, aoc?: AocDay): void {
  for (const part of ['src', 'test', 'tsconfig.json']) {
    cpSync(join(template, part), join(folder, part), { recursive: true });
  }
  const read = (file: string): string => readFileSync(join(template, file), 'utf8');
  const manifest = JSON.parse(read('package.json')) as object;
  saveJson(join(folder, 'package.json'), {
    ...manifest,
    name: `@p/${name}`,
    puzzle: { title: name, aoc },
  });
}

/**
 * Resolving needs registry metadata, which a fresh clone lacks. The new package depends on just what
 * the template does, so a copy of the template's entry lets a frozen, offline install link it.
 */
function withImporter(lockfile: string, importer: string): string {
  const importers = parseAllDocuments(lockfile).at(-1)!.get('importers') as YAMLMap<
    { value: string; range: number[] },
    YAMLMap
  >;
  const starts = importers.items.map(({ key }) => ({ id: key.value, at: key.range[0]! - 2 }));
  if (starts.some(({ id }) => id === importer)) return lockfile;
  const template = importers.items.find(({ key }) => key.value === TEMPLATE)!;
  const body = lockfile.slice(template.key.range[1], template.value!.range![1]).trimEnd();
  // The template's own entry sorts after every package's, so there is always one to go before.
  const { at } = starts.find(({ id }) => id > importer)!;
  const entry = `  ${importer}${body.replaceAll('link:../../packages/', 'link:../')}\n\n`;
  return lockfile.slice(0, at) + entry + lockfile.slice(at);
}

function link(home: string): void {
  // Checking the lockfile against supply-chain policies needs the registry, and the new entry adds
  // only links within the workspace.
  // Through a shell, since pnpm is a batch file on Windows. The command holds nothing of the user's.
  const { status, stdout, stderr } = spawnSync(
    'pnpm install --offline --frozen-lockfile --trust-lockfile',
    {
      cwd: home,
      shell: true,
      encoding: 'utf8',
      env: { ...process.env, AOC_SESSION: undefined },
    },
  );
  if (status !== 0) throw new Error(`pnpm install failed\n${`${stdout}${stderr}`.trim()}`);
}

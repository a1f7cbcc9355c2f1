import { quote } from '@p/io';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Failure, refusal, usageFailure } from '../failure.ts';
import { allOrNothing, type Changes } from './changes.ts';
import { type AocDay, dateProblem, nameOfDate, parseDate } from '../workspace/dates.ts';
import { filesUnder } from '../workspace/files.ts';
import { withImporters } from './lockfile.ts';
import { readManifest, TOOL_LIBRARIES } from '../workspace/packages.ts';
import { jsonText, withLock } from '../workspace/saving.ts';
import { install } from './install.ts';

export const TEMPLATE = 'templates/puzzle';

export interface NewPackage {
  name: string;
  aoc?: AocDay;
  library?: boolean;
  /** The text of src/index.ts, in place of the template's files. */
  source?: string;
  onePass?: boolean;
}

const NAME = /^[a-z0-9][a-z0-9_-]{0,35}$/;
/** The workspace's other packages, folders that tools pass over, and Windows's device names. */
const RESERVED =
  /^(runner|template|e2e|benchmarks|scripts|source|node_modules|dist|con|prn|aux|nul|(com|lpt)\d)$/;

/** A name that is a date gets the usual spelling, and makes the package that day's. */
export function planPackage(wanted: NewPackage): NewPackage {
  const date = parseDate(wanted.name);
  const problem = date && !wanted.aoc && dateProblem(date);
  if (problem) throw usageFailure(`there is no day ${wanted.name}: ${problem}`);
  const name = date ? nameOfDate(date) : wanted.name;
  if (!NAME.test(name)) {
    throw usageFailure(
      `${quote(name)} is no name for a package: use a date, or up to 36 lower-case letters, digits, "-" and "_"`,
    );
  }
  if (/^\d{4}$/.test(name)) {
    throw usageFailure(`${name} would hide the year of that name; for a day, write ${name}/1`);
  }
  if (RESERVED.test(name) || TOOL_LIBRARIES.includes(name))
    throw usageFailure(`the name ${quote(name)} is reserved`);
  return { ...wanted, name, aoc: wanted.aoc ?? date };
}

/** Creates and links each package and its inputs folder, or else leaves everything as it was. */
export async function scaffold(home: string, plans: NewPackage[]): Promise<void> {
  const create = (changes: Changes): Promise<void> => addPackages(changes, home, plans);
  try {
    await withLock(join(home, 'pnpm-lock.yaml'), () => allOrNothing(create));
  } catch (error) {
    if (error instanceof Failure && error.details.kind === 'usage') throw error;
    throw refusal(`nothing was created: ${(error as Error).message}`);
  }
}

/** The caller holds the lockfile's lock. */
export async function addPackages(
  changes: Changes,
  home: string,
  plans: NewPackage[],
): Promise<void> {
  const lockfile = join(home, 'pnpm-lock.yaml');
  const packages = join(home, 'packages');
  for (const plan of plans) {
    const taken = existsSync(packages) ? readdirSync(packages) : [];
    if (taken.some((name) => name.toLowerCase() === plan.name)) {
      throw usageFailure(`packages/${plan.name} exists already, so nothing was created`);
    }
    for (const [file, content] of filesOfPackage(home, plan)) changes.write(file, content);
  }
  const importers = plans.map(({ name }) => `packages/${name}`);
  changes.write(lockfile, withImporters(readFileSync(lockfile, 'utf8'), importers, TEMPLATE));
  await install(home, '--offline --frozen-lockfile');
}

/** package.json comes last, so that another pnpm sees the package only as its lock entry arrives. */
function filesOfPackage(
  home: string,
  { name, aoc, library, source, onePass }: NewPackage,
): Map<string, string | Buffer> {
  const template = join(home, TEMPLATE);
  const folder = join(home, 'packages', name);
  const manifest = readManifest(template);
  const files = new Map<string, string | Buffer>();
  if (library) {
    files.set(join(folder, 'src/index.ts'), `// Days import this from '@p/${name}'.\nexport {};\n`);
    manifest.exports = { '.': './src/index.ts', './*': './src/*.ts' };
    manifest.scripts = { ...(manifest.scripts as object), start: undefined };
  } else if (source !== undefined) {
    files.set(join(folder, 'src/index.ts'), source);
  } else {
    for (const file of filesUnder(template)) {
      files.set(join(folder, relative(template, file)), readFileSync(file));
    }
    const example = join(home, 'inputs', name, 'example.txt');
    if (!existsSync(example)) files.set(example, '');
  }
  const puzzle = library ? undefined : { title: name, aoc, onePass };
  const manifestFile = join(folder, 'package.json');
  // A map keeps a key in its first place, unless it is deleted.
  files.delete(manifestFile);
  files.set(manifestFile, jsonText({ ...manifest, name: `@p/${name}`, puzzle }));
  return files;
}

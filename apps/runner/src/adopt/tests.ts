// The collection's own tests come along, if they are about adopted days and pass here.
import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { readMentions } from '../checks/imports.ts';
import type { Context } from '../workspace/context.ts';
import { TEST_FILE } from '../workspace/files.ts';
import { runVitest } from '../tools/run.ts';
import { type Collection, entryFilesOf } from './collection.ts';
import { CODE, isTest } from './paths.ts';
import type { Library } from './library.ts';

interface VitestReport {
  testResults: { name: string; status: string }[];
}

/** `needed` are the files that the days need. Resolves to the tests of those that were left out. */
export async function bringTests(
  context: Context,
  library: Library,
  collection: Collection,
  needed: string[],
): Promise<string[]> {
  const entries = collection.days.flatMap(entryFilesOf);
  const isAboutNeededCode = (test: string): boolean => {
    const code = library.filesNeededBy([test]).filter((file) => CODE.test(file) && file !== test);
    const bringsAnotherDay = code.some((file) => entries.includes(file) && !needed.includes(file));
    return !bringsAnotherDay && (code.length === 0 || code.some((file) => needed.includes(file)));
  };
  const tests = collection.files.filter((file) => isTest(file) && isAboutNeededCode(file));
  const plain = tests.filter(
    (test) => TEST_FILE.test(test) && needsOnlyJest(library.originalOf(test)),
  );

  const added = library.add(library.filesNeededBy(plain));
  const tried = plain.filter((test) => added.includes(test));
  const passed = tried.length > 0 ? await passingTests(context, library) : [];
  const kept = plain.filter(
    (test) => !tried.includes(test) || passed.includes(library.pathOf(test)),
  );
  library.keepOnly([...needed, ...library.filesNeededBy(kept)]);
  return tests.filter((test) => !kept.includes(test));
}

function needsOnlyJest(test: string): boolean {
  return readMentions(test).specifiers.every((name) =>
    isBuiltin(name) ? name !== 'node:test' : /^(\.|vitest$|@jest\/globals$)/.test(name),
  );
}

async function passingTests({ home, scratch }: Context, { folder }: Library): Promise<string[]> {
  const file = join(scratch, 'tests.json');
  await runVitest(home, folder, ['--reporter=json', `--outputFile=${file}`, '--testTimeout=15000']);
  // A test that hangs ends the run, and then there is no report.
  if (!existsSync(file)) return [];
  const { testResults } = JSON.parse(readFileSync(file, 'utf8')) as VitestReport;
  return testResults.filter(({ status }) => status === 'passed').map(({ name }) => resolve(name));
}

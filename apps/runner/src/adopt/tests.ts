import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { readMentions } from '../checks/imports.ts';
import type { Changes } from '../setup/changes.ts';
import type { Context } from '../workspace/context.ts';
import { TEST_FILE } from '../workspace/files.ts';
import { runVitest } from '../workspace/tools.ts';
import { type Collection, isTest } from './collection.ts';
import { copyInto, dependenciesOf } from './library.ts';

/** Brings the tests that pass here, with no more than Jest's globals. Resolves to the others. */
export async function bringTests(
  changes: Changes,
  context: Context,
  folder: string,
  collection: Collection,
): Promise<string[]> {
  const tests = collection.files.filter(isTest);
  const isAvailable = (name: string): boolean =>
    /^(\.|vitest$|@jest\/globals$)/.test(name) || (isBuiltin(name) && name !== 'node:test');
  const plain = tests.filter(
    (file) =>
      TEST_FILE.test(file) &&
      readMentions(join(collection.root, file)).specifiers.every(isAvailable),
  );
  const added = copyInto(changes, folder, collection, dependenciesOf(collection, plain).files);
  const tried = added.filter((file) => plain.includes(file));
  if (tried.length === 0) return tests.filter((file) => !plain.includes(file));

  const report = join(context.scratch, 'tests.json');
  await runVitest(context.home, folder, [
    '--reporter=json',
    `--outputFile=${report}`,
    '--testTimeout=15000',
  ]);
  const { testResults } = JSON.parse(readFileSync(report, 'utf8')) as {
    testResults: { name: string; status: string }[];
  };
  const passed = testResults
    .filter(({ status }) => status === 'passed')
    .map(({ name }) => resolve(name));
  const kept = plain.filter(
    (file) => !tried.includes(file) || passed.includes(join(folder, 'src', file)),
  );
  const needed = dependenciesOf(collection, kept).files;
  for (const file of added.filter((file) => !needed.includes(file)))
    changes.write(join(folder, 'src', file), undefined);
  return tests.filter((file) => !kept.includes(file));
}

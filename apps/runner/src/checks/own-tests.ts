// A package's *.test.ts files.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Context, slashedPath } from '../workspace/context.ts';
import { filesUnder } from '../workspace/files.ts';
import { tryReadJson } from '../workspace/json.ts';
import { runVitest } from '../tools/run.ts';
import { isPrivate } from '../workspace/privacy.ts';
import { DependencyScan } from './dependencies.ts';
import { ImportGraph, readMentions } from './imports.ts';

export interface OwnTests {
  passed: boolean;
  /** Such as `3 passed (3)`. */
  summary: string;
  /** All that vitest has printed. */
  output: string;
  /** The place and the name of each test that has failed, without anything that may come from an input. */
  failures: string[];
}

/** What vitest's JSON reporter writes. */
interface Report {
  testResults: {
    name: string;
    status: string;
    assertionResults: {
      ancestorTitles: string[];
      title: string;
      status: string;
      location?: { line: number };
    }[];
  }[];
}

/** What config/test-watchdog.js prints: the file, the test's name and the cause. */
const STOPPED_TEST = /^FAIL (.*?) > ([^]*?): (timed out after [\d.]+ s)$/m;

export async function runOwnTests(
  { home, scratch }: Context,
  folder: string,
  words: string[],
): Promise<OwnTests> {
  const reportFile = join(scratch, 'report.json');
  const flags = ['--reporter=default', '--reporter=json', '--includeTaskLocation'];
  const { status, output } = await runVitest(home, folder, [
    ...words,
    ...flags,
    `--outputFile.json=${reportFile}`,
  ]);
  const report = tryReadJson<Report>(reportFile);
  return {
    passed: status === 0,
    summary: /^ +Tests +(\d.*)$/m.exec(output)?.[1] ?? 'passed',
    output: output.replace(/^JSON report written.*\n/m, ''),
    failures: report ? failuresIn(report, folder) : stoppedTestIn(output, folder),
  };
}

function failuresIn({ testResults }: Report, folder: string): string[] {
  const failedFiles = testResults.filter(({ status }) => status === 'failed');
  return failedFiles.flatMap(({ name, assertionResults }) => {
    const file = slashedPath(folder, name);
    const failed = assertionResults.filter(({ status }) => status === 'failed');
    if (failed.length === 0) return `${file}, outside its tests`;
    return failed.map(({ ancestorTitles, title, location }) => {
      return `${file}:${location?.line ?? 1} > ${publicName(name, [...ancestorTitles, title])}`;
    });
  });
}

function stoppedTestIn(output: string, folder: string): string[] {
  const [, file, name = '', cause] = STOPPED_TEST.exec(output) ?? [];
  if (file === undefined || !existsSync(join(folder, file))) return [];
  return [`${file} > ${publicName(join(folder, file), name.split(' > '))}: ${cause}`];
}

/** A title that is not written in the test's file may have been made from an input. */
function publicName(file: string, titles: string[]): string {
  const { strings } = readMentions(file);
  return titles.map((title) => (strings.includes(title) ? title : '…')).join(' > ');
}

/** Whether a package's tests could read a private input, and whether the code that it runs itself could. */
export function privateReach(
  context: Context,
  folder: string,
): { byTests: boolean; bySolver: boolean } {
  const scan = new DependencyScan(context, new ImportGraph(context.home));
  const { code, data, readsFiles } = scan.dependenciesOf(folder);
  // Code that reads files may work out a path in any way.
  const inputs = readsFiles ? filesUnder(join(context.home, 'inputs')) : [];
  const byTests = [...code, ...data, ...inputs].some((file) => isPrivate(context, file));
  const isImported = code.some((file) => isPrivate(context, file));
  return { byTests, bySolver: isImported || (byTests && readsFiles) };
}

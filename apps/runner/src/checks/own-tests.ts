// A package's *.test.ts files.
import { basename, join, relative } from 'node:path';
import { readCache } from '../workspace/cache.ts';
import { type Context, isWithin } from '../workspace/context.ts';
import { SOURCE } from '../workspace/syntax.ts';
import { runVitest } from '../workspace/tools.ts';
import { DependencyScan } from './dependencies.ts';
import { ImportGraph } from './imports.ts';

export interface OwnTests {
  passed: boolean;
  /** Such as `3 passed (3)`. */
  summary: string;
  /** All that vitest has printed. */
  output: string;
  /** The place and the name of each test that has failed, and nothing that it has read. */
  failures: string[];
}

interface Report {
  testResults: {
    name: string;
    status: string;
    assertionResults: { fullName: string; status: string; location?: { line: number } }[];
  }[];
}

/** See config/test-watchdog.js. */
const STOPPED_TEST = /(?<=^FAIL ).* timed out after [\d.]+ s$/gm;

export async function runOwnTests({ home, scratch }: Context, folder: string): Promise<OwnTests> {
  const reportFile = join(scratch, 'report.json');
  const flags = ['--reporter=default', '--reporter=json', '--includeTaskLocation'];
  const { status, output } = await runVitest(home, folder, [
    ...flags,
    `--outputFile.json=${reportFile}`,
  ]);
  const report = readCache<Report>(reportFile);
  return {
    passed: status === 0,
    summary: /^ +Tests +(\d.*)$/m.exec(output)?.[1] ?? 'passed',
    output: output.replace(/^JSON report written.*\n/m, ''),
    failures: report ? failuresIn(report, folder) : (output.match(STOPPED_TEST) ?? []),
  };
}

function failuresIn({ testResults }: Report, folder: string): string[] {
  const failedFiles = testResults.filter(({ status }) => status === 'failed');
  return failedFiles.flatMap(({ name, assertionResults }) => {
    const file = relative(folder, name);
    const failed = assertionResults.filter(({ status }) => status === 'failed');
    if (failed.length === 0) return `${file}, outside its tests`;
    return failed.map(({ fullName, location }) => `${file}:${location?.line ?? 1} > ${fullName}`);
  });
}

/** Whether a package's tests could read an input, a puzzle's text or an answer that is not public. */
export function canReadPrivateFiles(context: Context, folder: string): boolean {
  const { code, data } = new DependencyScan(context, new ImportGraph(context.home)).dependenciesOf(
    folder,
  );
  return [...code, ...data].some((file) => isPrivate(context, file));
}

/** In inputs/, all but the examples at the top of a day's folder. Elsewhere, what is named like an input. */
export function isPrivate({ home }: Context, file: string): boolean {
  const inputs = join(home, 'inputs');
  if (!isWithin(inputs, file)) return basename(file).startsWith('input') && !SOURCE.test(file);
  return !/^[^\\/]+[\\/](example|sample)[^\\/]*$/.test(relative(inputs, file));
}

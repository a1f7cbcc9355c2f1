import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import type { Puzzle } from '../contract.ts';
import { recordedInputs, recordedParts } from '../files/index.ts';

/** Of what a solver prints, a failing test shows this much from the end. */
const SHOWN_CHARACTERS = 20_000;

/**
 * Declares a vitest test for every answer that is recorded in `inputs/<name>/`. Each runs the
 * workspace's own `day` command, so that a solver cannot behave differently here.
 *
 * @param entry The puzzle's entry, from `import * as puzzle from '../src/index.ts'`.
 * @param testUrl `import.meta.url` of a file in `packages/<name>/test/`.
 * @param inputs Another folder of inputs, relative to that file.
 */
export function testRecordedAnswers(entry: object, testUrl: string, inputs?: string): void {
  const pathOf = (way: string): string => fileURLToPath(new URL(way, testUrl));
  const name = basename(pathOf('..'));
  const folder = pathOf(inputs ?? `../../../inputs/${name}`);
  const day = [pathOf('../../../apps/runner/bin/puzzles.js'), 'day', name, '--json'];

  describe(name, () => {
    test('exports part1', () => {
      expect((entry as Puzzle).part1).toBeTypeOf('function');
    });

    for (const file of recordedInputs(folder)) {
      for (const part of recordedParts(file)) {
        test(`gives the recorded part ${part} of ${relative(folder, file)}`, async ({ signal }) => {
          const args = [...day, `--part=${part}`, `--input=${file}`];
          const child = spawn(process.execPath, args, { cwd: pathOf('..'), signal });
          let printed = '';
          child.stderr.setEncoding('utf8').on('data', (more: string) => {
            printed = (printed + more).slice(-SHOWN_CHARACTERS);
          });
          const [json] = await Promise.all([text(child.stdout), once(child, 'close')]);
          const [result] = JSON.parse(json || '[]') as { status: string }[];
          // turbo caches a passing test's output, and may upload it. A solver may print its input.
          expect(result?.status, printed).toBe('correct');
        });
      }
    }
  });
}

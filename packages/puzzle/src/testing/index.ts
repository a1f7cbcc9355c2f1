import { basename, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { answersAgree, answerText } from '../answers.ts';
import { PARTS, type Puzzle } from '../contract.ts';
import {
  expectedAnswer,
  readRecorded,
  readText,
  recordedInputs,
  recordedOptions,
} from '../files/index.ts';
import { solveInWorker } from './solve-in-worker.ts';

/**
 * Declares a test for every answer that is recorded in `inputs/<name>/`.
 *
 * @param entry The puzzle's entry, from `import * as puzzle from '../src/index.ts'`.
 * @param testUrl `import.meta.url` of a file in `packages/<name>/test/`.
 * @param inputs Another folder of inputs, relative to that file.
 */
export function testRecordedAnswers(entry: object, testUrl: string, inputs?: string): void {
  const puzzle = entry as Puzzle;
  const name = basename(fileURLToPath(new URL('..', testUrl)));
  const folder = fileURLToPath(new URL(inputs ?? `../../../inputs/${name}`, testUrl));
  const source = new URL('../src/index.ts', testUrl).href;

  describe(name, () => {
    test('exports part1', () => {
      expect(puzzle.part1).toBeTypeOf('function');
    });

    for (const file of recordedInputs(folder)) {
      const recorded = readRecorded(file);
      for (const part of PARTS) {
        const expected = expectedAnswer(recorded, part);
        if (expected === undefined) continue;
        test(`gives the recorded part ${part} of ${relative(folder, file)}`, async ({ signal }) => {
          const input = readText(file);
          const options = recordedOptions(file, puzzle.options);
          const actual = answerText(await solveInWorker({ source, part, input, options }, signal));
          const agrees =
            actual !== undefined && answersAgree(puzzle, part, [actual, expected], input);
          expect(agrees ? expected : actual).toBe(expected);
        });
      }
    }
  });
}

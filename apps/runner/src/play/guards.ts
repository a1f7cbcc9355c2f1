// Checks that keep an answer from being sent, since a wrong one costs a lock-out.
import { quote } from '@p/io';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { optionsText } from '../print/results.ts';
import type { PartResult } from '../run/solve.ts';
import { ownInputFile } from '../workspace/inputs.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { digestOfInput } from '../workspace/text.ts';

/** What a failed computation leaves in a text. */
const FAILED_VALUE = /NaN|undefined|Infinity|\[object \w+\]|\bnull\b/;

/** Why an answer cannot be sent even with --force, if it cannot. */
export function whyUnsendable(answer: string): string | undefined {
  if (answer === '') return 'the answer is empty';
  if (!/[\r\n]/.test(answer)) return undefined;
  return 'the answer has several lines, and spells no known letters; read it off and pass it with --answer';
}

/** Why an answer looks like a mistake, if it does. --force sends it anyway. */
export function likelyMistakeIn(
  answer: string,
  { part, options }: Pick<PartResult, 'part' | 'options'>,
  firstAnswer: string | null | undefined,
): string | undefined {
  const failed = FAILED_VALUE.exec(answer)?.[0];
  if (failed) return `the answer holds ${quote(failed)}, which is what a failed computation prints`;
  if (part === 2 && answer === firstAnswer) return "this is part 1's answer";
  if (!options) return undefined;
  return `the answer was computed with ${optionsText(options)}, and not with the puzzle's defaults. If a stray --record has left them, delete "options" from input.answers.json`;
}

/** The name of a sample or example that has the same text as input.txt, if there is one. */
export function sampleInInput(puzzle: PuzzlePackage): string | undefined {
  const own = digestOfInput(ownInputFile(puzzle));
  return readdirSync(puzzle.inputs).find(
    (name) =>
      /^(sample|example).*\.txt$/.test(name) && digestOfInput(join(puzzle.inputs, name)) === own,
  );
}

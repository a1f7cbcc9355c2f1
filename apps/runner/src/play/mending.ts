// The questions behind the key `m`.
import { escapeControls } from '@p/io';
import type { OptionValues, Part } from '@p/puzzle';
import { usageFailure } from '../failure.ts';
import { parseOption } from '../option-values.ts';
import { ask } from '../print/keys.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { mendSample, parseLines, type SampleCorrection } from './reading.ts';
import { describeIfItLoads } from './solving.ts';

/** Captures a block's number, and the lines after a colon or a space. Either may be missing. */
const BLOCK_AND_LINES = /^(\d+)?(?: *[: ] *(.+))?$/;

export async function askAndMend(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
  part: Part | undefined,
): Promise<void> {
  const answer = await ask("The sample's answer (Enter keeps it): ");
  const source = parseSource(
    await ask("As 2, or 2:1-6 for some lines, the number of its input's block (Enter keeps it): "),
  );
  const options = await askForOptions(sandbox, puzzle);
  if (answer || source || options)
    await mendSample(puzzle, { part, answer: answer || undefined, ...source, options });
}

/** `2`, `2:1-6`, or `:1-6` for lines of the same block. */
function parseSource(text: string): Pick<SampleCorrection, 'block' | 'lines'> | undefined {
  if (text === '') return undefined;
  const match = BLOCK_AND_LINES.exec(text);
  if (!match) throw usageFailure('a block has a number, which [t] shows');
  const [, block, lines] = match;
  return { block: block ? Number(block) : undefined, lines: lines ? parseLines(lines) : undefined };
}

/** One question for each option that the puzzle exports. */
async function askForOptions(
  sandbox: Sandbox,
  puzzle: PuzzlePackage,
): Promise<OptionValues | undefined> {
  // A solver that does not load has no options to set, and the sample can still be mended.
  const description = await describeIfItLoads(sandbox, puzzle);
  const options: OptionValues = {};
  for (const [name, spec] of Object.entries(description?.options ?? {})) {
    if (spec.generateOnly) continue;
    const question = `Its option ${name}, whose default is ${spec.default} (Enter changes nothing): `;
    const text = await ask(escapeControls(question));
    if (text !== '') options[name] = parseOption(name, text, spec);
  }
  return Object.keys(options).length > 0 ? options : undefined;
}

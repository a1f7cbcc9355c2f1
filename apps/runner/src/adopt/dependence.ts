// An answer that is written into the code is the same for any input, and so it is not this input's answer.
import { canBeAnswer } from '@p/puzzle/adopted';
import { readFileSync } from 'node:fs';
import { parse, textOf, walk } from '../workspace/syntax.ts';
import type { DayRunner } from './runner.ts';
import type { Value } from './terms.ts';
import { counterpartOf } from './values.ts';

/**
 * A value that the code spells out is constant, unless another text gives one that the code does not.
 * Any other is, if no other text changes it, while a quite different one gives it again.
 */
export async function isConstant(runner: DayRunner, value: Value): Promise<boolean> {
  const written = wordsInCode(runner, value.run.way.file);
  const isWritten = written.has(value.text);
  const { distant, near } = otherTexts(value.run.text);
  let isRepeated = false;
  for (const text of [...distant, ...near]) {
    const other = counterpartOf(value, await runner.runOn(value.run, text));
    if (other === undefined) continue;
    if (isWritten ? canBeAnswer(other) && !written.has(other) : other !== value.text) return false;
    isRepeated ||= distant.includes(text);
  }
  return isRepeated || isWritten;
}

/** Whether a second run on the same input gives another value, as it does for a duration. */
export async function isUnsteady(runner: DayRunner, value: Value): Promise<boolean> {
  return counterpartOf(value, await runner.runAgain(value.run)) !== value.text;
}

/** Part 2's file may be a copy that was never finished, and a call may take no notice of the part. */
export async function areAlwaysEqual(runner: DayRunner, one: Value, two: Value): Promise<boolean> {
  if (one.text !== two.text) return false;
  const { distant, near } = otherTexts(one.run.text);
  for (const text of [...distant, ...near]) {
    const first = counterpartOf(one, await runner.runOn(one.run, text));
    if (first !== counterpartOf(two, await runner.runOn(two.run, text))) return false;
  }
  return true;
}

/** A strict parser takes only pieces of the input. Where just one is left out, the true answer may well stay. */
function otherTexts(text: string): { distant: string[]; near: string[] } {
  const separator = ['\n\n', '\n'].find((one) => text.includes(one)) ?? '';
  const pieces = text.split(separator);
  const piece = (start: number, end?: number): string => pieces.slice(start, end).join(separator);
  const isOther = (other: string): boolean => other !== text;
  return {
    distant: [piece(0, 1), piece(-1), '7\n\n58', ''].filter(isOther),
    near: [piece(0, Math.ceil(pieces.length / 2)), piece(1), piece(0, -1)].filter(isOther),
  };
}

/** Its numbers, also with a minus, and the words of its strings. */
function wordsInCode({ library }: DayRunner, entry: string): Set<string> {
  const words = new Set(['']);
  for (const file of library.codeOf(entry)) {
    walk(parse(file, readFileSync(file, 'utf8')).program, (node) => {
      const written = node.type === 'Literal' ? String(node.value) : textOf(node);
      for (const word of written?.split(/[\s:]+/) ?? []) words.add(word).add(`-${word}`);
    });
  }
  return words;
}

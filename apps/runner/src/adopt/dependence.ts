// An answer that is written into the code is the same for any input, and so it is not this input's answer.
import { readFileSync } from 'node:fs';
import { hasNode, parse, textOf } from '../workspace/syntax.ts';
import type { DayRunner } from './runner.ts';
import type { Value } from './terms.ts';
import { counterpartOf } from './values.ts';

/** Whether no other text changes the value, while a quite different one gives it again or the code spells it out. */
export async function isConstant(runner: DayRunner, value: Value): Promise<boolean> {
  const { distant, near } = otherTexts(value.run.text);
  let isRepeated = false;
  for (const text of [...distant, ...near]) {
    const other = counterpartOf(value, await runner.runOn(value.run, text));
    if (other !== undefined && other !== value.text) return false;
    isRepeated ||= other !== undefined && distant.includes(text);
  }
  return isRepeated || isInCode(runner, value);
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

function isInCode({ library }: DayRunner, { text, run }: Value): boolean {
  return library.codeOf(run.way.file).some((file) => {
    const { program } = parse(file, readFileSync(file, 'utf8'));
    return hasNode(program, (node) => {
      const written = node.type === 'Literal' ? String(node.value) : textOf(node);
      return written?.split(/[\s:]+/).includes(text) ?? false;
    });
  });
}

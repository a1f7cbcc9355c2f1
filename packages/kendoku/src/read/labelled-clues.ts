// The clues of a letter grid, one or several on a line: `a: 11+`, `A 11+`, `a=11+  b=x20`.
import type { Line } from '@p/io';
import { SIGN, type WrittenClue } from './lines.ts';

export interface LabelledClue extends WrittenClue {
  label: string;
  labelOffset: number;
}

/** The ways to read a line, at most two. With none, `stuckAt` is where reading stopped. */
export interface Readings {
  readings: LabelledClue[][];
  stuckAt: number;
}

const LABEL = /([\p{L}\p{N}_]+)(?:\s*[:=]\s*|\s+)/uy;
const FORMS = [
  String.raw`(?<digits>\d+)\s*(?<sign>${SIGN})`,
  String.raw`(?<sign>${SIGN})\s*(?<digits>\d+)`,
  String.raw`(?<digits>\d+)`,
].map((form) => new RegExp(String.raw`${form}(?:[\s,;]+|$)`, 'uy'));

/** `x` is both a label and an operator, so only the rest of the line can tell what it is. */
export function readClueLine({ text, offset }: Line): Readings {
  const known = new Map<number, LabelledClue[][]>([[text.length, [[]]]]);
  let furthest = 0;

  function from(start: number): LabelledClue[][] {
    furthest = Math.max(furthest, start);
    if (!known.has(start)) known.set(start, [...readingsFrom(start)].slice(0, 2));
    return known.get(start)!;
  }

  function* readingsFrom(start: number): Generator<LabelledClue[]> {
    const label = matchAt(LABEL, text, start);
    if (!label) return;
    const clueStart = start + label[0].length;
    for (const form of FORMS) {
      const match = matchAt(form, text, clueStart);
      if (!match) continue;
      const { digits = '', sign } = match.groups!;
      const clue = {
        label: label[1]!,
        labelOffset: offset + start,
        digits,
        offset: offset + text.indexOf(digits, clueStart),
        sign,
      };
      for (const rest of from(clueStart + match[0].length)) yield [clue, ...rest];
    }
  }

  return { readings: from(0), stuckAt: offset + furthest };
}

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

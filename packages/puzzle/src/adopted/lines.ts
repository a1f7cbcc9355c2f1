// The lines of a script's output that may hold an answer, and the value on each.
import { stripVTControlCharacters } from 'node:util';

const UNIT = String.raw`\s?(?:ms|[µμun]s|s|secs?|seconds?|milliseconds?)\b`;
/** As in `Part 1: 42 (3 ms)` and `Part 1: 42 in 3 ms`. */
const TIME_IN_BRACKETS = new RegExp(String.raw`\s*[([][^()[\]]*\d${UNIT}[)\]]`, 'g');
const TIME_AFTER_VALUE = new RegExp(
  String.raw`(: *[^\s,]+)[\s,|-]+(?:in|took|time:?) [\d.]+${UNIT}`,
  'gi',
);

const ASIDES = [
  new RegExp(String.raw`\d${UNIT}|^(time|elapsed|duration)\W*\d+\.\d+$`, 'i'),
  /\b(examples?|samples?|tests?|demo)\b/i,
  // Node ends a long list with this.
  /^\.\.\. \d+ more (items?|characters?)/,
  /^(read|reading|loaded|loading|parsed|parsing)\b/i,
  /^((part|day)\W*\w+\W+(is )?)?(done|finished|completed?)\W*$/i,
  /^(start|starting|started|running|end|ok)\W*$/i,
];
/** In such a sentence, the number says how the run went. */
export const STATUS =
  /\d (lines|rows|states|iterations|nodes|candidates|bytes)\b|^(checked|searched|tried|scanned)\b|\b(not found|no \w+ found|no (solution|path|answer)|failed)\b/i;

const PICTURE_ROW = /^(?=.*[#█▓])[#.█▓░ ]{4,}$|^(?=.*X +X)[X ]{8,}$/;
const NUMBER = /(?<![\w.])-?\d+(?:,\d+)*(?=n?(?!\w|\.\d))|\b(?:NaN|undefined|Infinity)\b/g;
/** No answer is on a longer line, and the patterns would take long on one. */
const LONGEST_LINE = 5000;

/** Without timings, remarks on progress and results for examples. A picture's rows count as one line. */
export function linesOf(output: string): string[] {
  const lines: string[] = [];
  let isInPicture = false;
  for (const printed of stripVTControlCharacters(output).split(/\r?\n/)) {
    if (printed.length > LONGEST_LINE) continue;
    const isRow = PICTURE_ROW.test(printed);
    if (isRow && isInPicture) {
      lines[lines.length - 1] += `\n${printed}`;
    } else if (isRow) {
      lines.push(printed);
    } else {
      const line = printed.replace(TIME_IN_BRACKETS, '').replace(TIME_AFTER_VALUE, '$1').trim();
      const isAside = ASIDES.some((pattern) => pattern.test(line));
      if (/[a-z\d]/i.test(line) && !isAside) lines.push(line);
    }
    isInPicture = isRow;
  }
  return lines;
}

/** Whether a line is a value and nothing else. */
export function isBare(line: string): boolean {
  const isPicture = line.includes('\n');
  return isPicture || (/^[^\s:]+$/.test(line) && !/(,|\.\.\.|!)$/.test(line));
}

/** The whole of a bare line, or the word after its colon or after "answer is", or else its only number. */
export function valueOn(line: string): string | undefined {
  // Node prints a bigint as 42n, and a sentence may end with the number.
  if (isBare(line)) return line.replace(/^(-?\d+)[n.]$/, '$1');
  const lastWord = /(?:^[^:]*:|\b(?:answer|result|solution) (?:is |=>?|->)) *([^\s:]+)$/i.exec(
    line,
  )?.[1];
  if (lastWord) return valueOn(lastWord.replace(/(?<=\d)[.!]$/, ''));
  if (STATUS.test(line)) return undefined;
  const numbers = line.match(NUMBER) ?? [];
  // In `abc (10 moves)`, the number is only a remark.
  const isRemark = /^[^\d(]+\(.*[a-z].*\)$/i.test(line);
  return numbers.length === 1 && !isRemark ? numbers[0] : undefined;
}

// What a program has printed, as lines with values and labels on them.
//
//   Part 1: 42 trees   a label with its value
//   Part 1             a label with no value, which heads the lines down to the next label
//   7 of 42            two values
//   Top crates: CMZ    a value that is a word
import { stripVTControlCharacters } from 'node:util';

export interface PrintedValue {
  text: string;
  /** The index of its line, and of its first character there. */
  row: number;
  column: number;
  /** The part whose label it has. */
  label?: number;
}

/** As in `Part 1`, `p2`, `Star two` and `First:`. One of its groups holds the number or the word. */
export const LABEL =
  /\b(?:part|pt|p|star|solution|answer|task|puzzle)[\s_#.-]*(1|2|one|two|a|b|ii|i)\b|\b(first|second)(?: part| star|(?=:))/gi;
const FIRST = /^(1|one|a|i|first)$/i;

/** What follows a label that heads other lines, as in `Part 1 total:`, but not in `Part 1 done`. */
const HEADING = /^\W*$|:$/;
/** `Part 1 on 3 threads` may still be followed by its answer, unlike `Part 1: 42 trees`. */
const VALUE_IN_PASSING = /^[^:=]*[a-z] \d+ [a-z][^:=]*$/i;

/** In `Part 1 (80 days): 42` and `Answer 1/2: 42`, the number before this belongs to the label. */
const END_OF_LABEL = /^( [a-z]+)*\)?:/i;
/** In `{ part2: 42, steps: 7 }`, the label ends with its member. */
const NEXT_MEMBER = /^['"]?: ?[^\s:]+, ?['"]?\w+['"]?:/;

/** With what a failed sum prints in a number's place, so that no other line is taken for that one. */
export const NUMBER = String.raw`-?\d+(?:,\d+)*(?:\.\d+)?(?:e[+-]\d+)?|NaN|-?Infinity|undefined|null|true|false`;
const NUMBERS = new RegExp(String.raw`(?<![\w.])(?:${NUMBER})(?=n?(?!\w|\.\d))`, 'g');
/** Base-five answers have `=` and `-` for digits. */
const WORD = String.raw`[12][0-2]*[=-][0-2=-]*|(?!\d[\d,]*n?\b)\w+(?:[,-]\w+)*`;
/** A word stands alone, or follows a separator and is not the start of a sentence, or is in capitals at the end. */
const WORDS = [
  String.raw`^(?:${WORD})$`,
  String.raw`(?<=(?:[:=>] ?| - | is )['"]?)(?:${WORD})(?=['"]?(?:[.!]?$|, | [([|}]| in \{time))`,
  '(?<= )[A-Z]{2,}$',
].join('|');
const VALUES = new RegExp(`${WORDS}|${NUMBERS.source}`, 'g');
const NO_ANSWER = /NaN|undefined|^(null|-?Infinity|true|false|-?[\d,]+(\.\d+|[\d.]*e[+-]\d+))$/;

/** A duration differs from run to run, so each is replaced by this. */
const TIME = '{time}';
const DURATION = /(?<![\w.])\d+(?:(?:\.\d+)? ?[mµμun]?s|\.\d+ ?(?:secs?|seconds))\b/g;
const DAY = /\bday[ _#-]{0,2}\d\d?\b/gi;
const PICTURE_ROW = /^(?=.*[#█▓■])[#.█▓■░ ]{4,}$|^(?=.*X +X)[X ]{8,}$/;
/** No answer is on a longer line, and the patterns would take long on one. */
const LONGEST_LINE = 5000;

/** Without colours, blank lines and repeated spaces. The rows of a picture are one line. */
export function linesOf(output: string): string[] {
  const rows = stripVTControlCharacters(output).split(/\r?\n/);
  const lines: string[] = [];
  let isInPicture = false;
  for (const row of rows.filter(({ length }) => length <= LONGEST_LINE)) {
    const isRow = PICTURE_ROW.test(row);
    if (isRow && isInPicture) lines[lines.length - 1] += `\n${row}`;
    else if (isRow) lines.push(row);
    else if (row.trim()) lines.push(row.trim().replace(/\s+/g, ' ').replace(DURATION, TIME));
    isInPicture = isRow;
  }
  return lines;
}

export function isPicture(line: string): boolean {
  return line.includes('\n');
}

/** False for what a fault prints, such as NaN, and for a number that is not exact. */
export function canBeAnswer(value: string): boolean {
  return !NO_ANSWER.test(value);
}

/** The line with `#` over each label and each day's number, since their digits are no values. */
export function withoutLabels(line: string): string {
  const covered = ({ length }: string): string => '#'.repeat(length);
  return line.replace(LABEL, covered).replace(DAY, covered);
}

/** In the order in which they were printed. */
export function valuesIn(lines: string[]): PrintedValue[] {
  const values: PrintedValue[] = [];
  const headed: PrintedValue[] = [];
  let heading: number | undefined;
  let isHeadingEmpty = false;
  for (const [row, line] of lines.entries()) {
    const labels = [...line.matchAll(LABEL)];
    for (const { text, column } of valuesOn(line)) {
      const label = labels.findLast(({ index }) => index < column);
      const between = label ? line.slice(label.index + label[0].length, column) : undefined;
      const isBeforeColon = between !== undefined && !/[:=]/.test(between);
      if (isBeforeColon && END_OF_LABEL.test(line.slice(column + text.length))) continue;
      const isOwn = label && !NEXT_MEMBER.test(between!);
      const value = { text, row, column, label: isOwn ? partOf(label) : undefined };
      values.push(value);
      if (labels.length > 0 || heading === undefined) continue;
      value.label = heading;
      headed.push(value);
      isHeadingEmpty = false;
    }
    const last = labels.at(-1);
    if (!last) continue;
    const rest = line.slice(last.index + last[0].length);
    const hasValue = values.at(-1)?.row === row && values.at(-1)!.column > last.index;
    const isHeading = (hasValue ? VALUE_IN_PASSING : HEADING).test(rest);
    heading = isHeading ? partOf(last) : undefined;
    isHeadingEmpty = isHeading && !hasValue;
  }
  // The labels may as well follow their values, if a value comes first and a label last.
  if (isHeadingEmpty && values[0]?.label === undefined) {
    for (const value of headed) value.label = undefined;
  }
  return values;
}

/**
 * The one value that has the part's label. Where a program solves only this part, its one value needs no label.
 * `parts` are those that it solves.
 */
export function toldValue(
  values: PrintedValue[],
  part: number,
  parts: number[],
): PrintedValue | undefined {
  const labelled = values.filter(({ label }) => label === part);
  const unlabelled = values.filter(({ label }) => label === undefined);
  const own = labelled.length === 0 && parts.length === 1 ? unlabelled : labelled;
  return own.every(({ text }) => text === own[0]!.text) ? own.at(-1) : undefined;
}

/** Whether the last value is part 1's answer, so that there is no part 2 yet. */
export function hasOnlyPart1(values: PrintedValue[]): boolean {
  const endsWithPart1 = values.length > 0 && toldValue(values, 1, [1, 2]) === values.at(-1);
  return endsWithPart1 && values.every(({ label }) => label !== 2);
}

function valuesOn(line: string): { text: string; column: number }[] {
  if (isPicture(line)) return [{ text: line, column: 0 }];
  const matches = [...withoutLabels(line).matchAll(VALUES)];
  return matches.map((match) => ({ text: match[0], column: match.index }));
}

function partOf(label: RegExpExecArray): number {
  return FIRST.test(label[1] ?? label[2]!) ? 1 : 2;
}

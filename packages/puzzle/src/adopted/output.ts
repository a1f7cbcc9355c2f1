// What a program has printed, as lines with values on them, and which of those it tells to be answers.
import { stripVTControlCharacters } from 'node:util';

export interface Line {
  text: string;
  /** The call that has printed it. */
  by?: string;
}

export interface PrintedValue {
  text: string;
  /** The index of its line, and of its first character there. */
  row: number;
  column: number;
  /** The part of the last label before it on its line. */
  label?: number;
}

/** As in `Part 1`, `p2`, `Star two` and `First:`. One of its groups holds the number or the word. */
export const LABEL =
  /\b(?:part|pt|p|star|solution|answer|task|puzzle)[\s_#.-]*(1|2|one|two|a|b|ii|i)\b|\b(first|second)(?: part| star|(?=:))/gi;
const FIRST = /^(1|one|a|i|first)$/i;

/** All that may stand between a label and its value. */
const AFTER_LABEL = /^['")\]]? ?(answer|result|solution)? ?(:|=>?|->|- |is )? ?['"]?$/i;
/** What may follow a value in its word: a bigint's `n`, a quote, and a stop. */
const END_OF_WORD = /^n?['"]?[.,;!]?( |$)/;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;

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
export const LONGEST_LINE = 5000;

/** Without colours, blank lines and repeated spaces. The rows of a picture are one line. */
export function linesOf(output: string | Line[]): Line[] {
  const rows: Line[] =
    typeof output === 'string' ? output.split('\n').map((text) => ({ text })) : output;
  const lines: Line[] = [];
  let isInPicture = false;
  for (const { text, by } of rows) {
    const row = stripVTControlCharacters(text).replace(/\r$/, '');
    if (row.length > LONGEST_LINE) continue;
    const isRow = PICTURE_ROW.test(row);
    const tidy = row.trim().replace(/\s+/g, ' ').replace(DURATION, TIME);
    if (isRow && isInPicture) lines.at(-1)!.text += `\n${row}`;
    else if (tidy) lines.push({ text: isRow ? row : tidy, by });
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
export function valuesIn(lines: Line[]): PrintedValue[] {
  return lines.flatMap(({ text: line }, row) =>
    valuesOn(line).map(({ text, column }) => {
      const label = labelBefore(line, column);
      return { text, row, column, label: label && partOf(label) };
    }),
  );
}

/**
 * The one value that comes directly after the part's label. Where a program solves only this part, it may also
 * be the one value in which its only line ends. `parts` are those that it solves.
 */
export function toldValue(lines: Line[], part: number, parts: number[]): PrintedValue | undefined {
  const values = valuesIn(lines);
  const restOf = ({ text, row, column }: PrintedValue): string =>
    lines[row]!.text.slice(column + text.length);
  const own = values.filter(({ label }) => label === part);
  if (own.length > 0) {
    const value = own.at(-1)!;
    const line = lines[value.row]!.text;
    const label = labelBefore(line, value.column)!;
    const isNext = AFTER_LABEL.test(line.slice(label.index + label[0].length, value.column));
    const isOnly = own.every(({ text }) => text === value.text);
    return isNext && isOnly && END_OF_WORD.test(restOf(value)) ? value : undefined;
  }
  const [only] = values;
  const isAll = parts.length === 1 && lines.length === 1 && values.length === 1 && !only!.label;
  if (!isAll) return valueUnderLabel(lines, values, part);
  const isWholeWord = /(^|[ :=])$/.test(lines[0]!.text.slice(0, only!.column));
  return isWholeWord && /^n?[.!]?$/.test(restOf(only!)) ? only : undefined;
}

/** Whether the last line tells part 1, and nothing speaks of a part 2. */
export function hasOnlyPart1(lines: Line[]): boolean {
  const hasPart2 = lines.some(({ text }) => labelsOn(text).some((label) => partOf(label) === 2));
  return !hasPart2 && toldValue(lines, 1, [1, 2])?.row === lines.length - 1;
}

/** A label that is alone on its line has the next line for its value, if no other follows before the next label. */
function valueUnderLabel(
  lines: Line[],
  values: PrintedValue[],
  part: number,
): PrintedValue | undefined {
  const labels = lines.flatMap(({ text }, row) =>
    labelsOn(text).map((label) => ({ text, row, part: partOf(label) })),
  );
  const [own, other] = labels.filter((label) => label.part === part);
  if (!own || other || LETTER_OR_DIGIT.test(withoutLabels(own.text))) return undefined;
  const end = labels.find(({ row }) => row > own.row)?.row ?? lines.length;
  // Where a label comes last, each may as well stand below its value.
  const last = labels.at(-1)!.row;
  if (end !== own.row + 2 || !values.some(({ row }) => row >= last)) return undefined;
  const below = values.find(({ row }) => row === own.row + 1);
  const isBare = below && [below.text, `${below.text}n`].includes(lines[below.row]!.text);
  return isBare ? { ...below, label: part } : undefined;
}

function labelsOn(line: string): RegExpExecArray[] {
  return [...line.matchAll(LABEL)];
}

function labelBefore(line: string, column: number): RegExpExecArray | undefined {
  return labelsOn(line).findLast(({ index }) => index < column);
}

function valuesOn(line: string): { text: string; column: number }[] {
  if (isPicture(line)) return [{ text: line, column: 0 }];
  const matches = [...withoutLabels(line).matchAll(VALUES)];
  return matches.map((match) => ({ text: match[0], column: match.index }));
}

export function partOf(label: RegExpExecArray): number {
  return FIRST.test(label[1] ?? label[2]!) ? 1 : 2;
}

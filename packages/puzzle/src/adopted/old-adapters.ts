// The adapters of versions 0.3 and 0.4 do not say where an answer is printed. They keep it where it is
// labelled, or where there is one value for each part. The patterns here are how those versions read a
// line. They are a part of that format: to change one would change an old day's answer.
import { stripVTControlCharacters } from 'node:util';
import { canBeAnswer, LABEL, LONGEST_LINE, partOf } from './output.ts';

interface Label {
  part: number;
  before: string;
  value: string | undefined;
  below: string[];
}

const UNIT = String.raw`\s?(?:ms|[µμun]s|s|secs?|seconds?|milliseconds?)\b`;
const TIME_IN_BRACKETS = new RegExp(String.raw`\s*[([][^()[\]]*\d${UNIT}[)\]]`, 'g');
const TIME_AFTER_VALUE = new RegExp(
  String.raw`(: *[^\s,]+)[\s,|-]+(?:in|took|time:?) [\d.]+${UNIT}`,
  'gi',
);
const ASIDES = [
  new RegExp(String.raw`\d${UNIT}|^(time|elapsed|duration)\W*\d+\.\d+$`, 'i'),
  /\b(examples?|samples?|tests?|demo)\b|^\.\.\. \d+ more |^(read|reading|loaded|loading|parsed|parsing)\b/i,
  /^(((part|day)\W*\w+\W+(is )?)?(done|finished|completed?)|start|starting|started|running|end|ok)\W*$/i,
];
const STATUS =
  /\d (lines|rows|states|iterations|nodes|candidates|bytes)\b|^(checked|searched|tried|scanned)\b|\b(not found|no \w+ found|no (solution|path|answer)|failed)\b/i;
const PICTURE_ROW = /^(?=.*[#█▓])[#.█▓░ ]{4,}$|^(?=.*X +X)[X ]{8,}$/;
const NUMBER = /(?<![\w.])-?\d+(?:,\d+)*(?=n?(?!\w|\.\d))|\b(?:NaN|undefined|Infinity)\b/g;
const AFTER_LABEL = /^['")\]]?\s*(?:answer|result|solution)?\s*(:|=>?|->|-(?= )|is\b)?\s*['"]?/i;
const LAST_WORD = /(?:^[^:]*:|\b(?:answer|result|solution) (?:is |=>?|->)) *([^\s:]+)$/i;
const PAIR = /^(?:\[ ?)?'?([\w-]*?\d[\w-]*?)n?'?(?:, | )'?([\w-]*?\d[\w-]*?)n?'?(?: ?\])?$/;
const PLACEHOLDER = /^(todo|tbd|n\/a|not (yet )?(solved|implemented|done)( yet)?)$/i;
/** In `{ part2: 42, duration: 3 }` those versions took the 3. Neither value is given now. */
const NEXT_MEMBER = /^\S+, .*:/;
const DATE = /\bday\W*\d+|\b20\d\d\b/gi;

/** The value that those versions gave. Null for a part that is not solved, and undefined where they had to pick. */
export function valueForOldAdapter(
  rows: string[],
  part: number,
  parts: number[],
): string | null | undefined {
  const value = find(linesOf(rows), part, parts);
  if (!value || PLACEHOLDER.test(value)) return value && null;
  return canBeAnswer(value) && !/^[[{]/.test(value) && !NEXT_MEMBER.test(value) ? value : undefined;
}

function find(lines: string[], part: number, parts: number[]): string | null | undefined {
  const { above, labels } = splitAtLabels(lines);
  const last = labels.at(-1);
  if (!last) {
    const pair = lines.length === 1 && parts.length === 2 ? PAIR.exec(lines[0]!) : null;
    return (pair?.slice(1) ?? exactValues(lines, parts.length))?.[parts.indexOf(part)];
  }
  const own = labels.filter((label) => label.part === part);
  if (own.length === 0) {
    if (parts.length === 1) return last.value && exactValues(last.below, 1)?.[0];
    return part === 2 && exactValues(last.below, last.value ? 0 : 1) ? null : undefined;
  }
  const values = new Set(own.flatMap(({ value }) => value ?? []));
  if (values.size > 0) return values.size === 1 ? [...values][0] : undefined;
  // A label may as well follow its value.
  const comesLast =
    !exactValues(above, 0) && !last.value && !withoutTitles(last.below).some(valueOn);
  if (comesLast || own.some(({ before }) => /\d/.test(before.replace(DATE, '')))) return undefined;
  return exactValues(
    own.flatMap(({ below }) => below),
    1,
  )?.[0];
}

function linesOf(rows: string[]): string[] {
  const lines: string[] = [];
  let isInPicture = false;
  for (const row of rows.map((text) => stripVTControlCharacters(text).replace(/\r$/, ''))) {
    if (row.length > LONGEST_LINE) continue;
    const isRow = PICTURE_ROW.test(row);
    const line = row.replace(TIME_IN_BRACKETS, '').replace(TIME_AFTER_VALUE, '$1').trim();
    if (isRow) lines.push(isInPicture ? `${lines.pop()}\n${row}` : row);
    else if (/[a-z\d]/i.test(line) && !ASIDES.some((aside) => aside.test(line))) lines.push(line);
    isInPicture = isRow;
  }
  return lines;
}

function splitAtLabels(lines: string[]): { above: string[]; labels: Label[] } {
  const above: string[] = [];
  const labels: Label[] = [];
  for (const line of lines) {
    const matches = [...line.matchAll(LABEL)];
    if (matches.length === 0) (labels.at(-1)?.below ?? above).push(line);
    for (const [at, match] of matches.entries()) {
      const value = valueAfterLabel(
        line.slice(match.index + match[0].length, matches[at + 1]?.index),
      );
      labels.push({ part: partOf(match), before: line.slice(0, match.index), value, below: [] });
    }
  }
  return { above, labels };
}

function valueAfterLabel(after: string): string | undefined {
  const [opening, separator] = AFTER_LABEL.exec(after)!;
  const text = after
    .slice(opening.length)
    .replace(/['"]?[\s,;|}]*$/, '')
    .replace(/(?<=^-?\d+|^[A-Z]{2,}) \(.*\)$/, '');
  if (!/[a-z\d]/i.test(text)) return undefined;
  if (PLACEHOLDER.test(text) || NEXT_MEMBER.test(text)) return text;
  const value = valueOn(text);
  if (separator || !value || /^-?\d|: *\S+$/.test(text)) return value;
  // Neither `Part 1 begins` nor `Running part 1 on 3 threads` has a value.
  if (isBare(text)) return /\d|NaN|undefined|^[A-Z]{2,}$/.test(text) ? value : undefined;
  return text.replace(/n?[.!]?$/, '').endsWith(value) ? value : undefined;
}

/** The lines' values, if there are just so many. None if only some are called answers, or if a last sentence may hide another. */
function exactValues(lines: string[], count: number): string[] | undefined {
  const untitled = withoutTitles(lines);
  const values = untitled.flatMap((line) => valueOn(line) ?? []);
  const last = untitled.findLast((line) => /\d/.test(line) && !STATUS.test(line));
  const named = untitled.filter((line) => /\banswer\b/i.test(line) && valueOn(line));
  if (named.length > 0 && named.length < count) return undefined;
  return values.length === count && (!last || valueOn(last)) ? values : undefined;
}

function withoutTitles(lines: string[]): string[] {
  return lines.filter((line) => !/^\W*day\W*\d+\b/i.test(line));
}

function isBare(line: string): boolean {
  return line.includes('\n') || (/^[^\s:]+$/.test(line) && !/(,|\.\.\.|!)$/.test(line));
}

/** The whole of a bare line, or the word after its colon, or else its only number. */
function valueOn(line: string): string | undefined {
  if (isBare(line)) return line.replace(/^(-?\d+)[n.]$/, '$1');
  const lastWord = LAST_WORD.exec(line)?.[1];
  if (lastWord) return valueOn(lastWord.replace(/(?<=\d)[.!]$/, ''));
  const numbers = line.match(NUMBER) ?? [];
  const isRemark = STATUS.test(line) || /^[^\d(]+\(.*[a-z].*\)$/i.test(line);
  return numbers.length === 1 && !isRemark ? numbers[0] : undefined;
}

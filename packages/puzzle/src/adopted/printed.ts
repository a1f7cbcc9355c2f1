// Finds the answers in what a script has printed. Where that is in doubt, there is no answer.
import { stripVTControlCharacters } from 'node:util';

const LABEL =
  /\b(?:part|pt|p|star|solution|answer|task|puzzle)[\s_#.-]*(1|2|one|two|a|b|ii|i)\b|\b(first|second)(?: part| star|(?=:))/gi;
const FIRST = /^(1|one|a|i|first)$/i;
/** Timings, and the results for examples. */
const ASIDE = /\d\s?(ms|[µμun]s|s|seconds?|milliseconds?)\b|\b(examples?|samples?|tests?|demo)\b/i;
const TIMING = /\s*[([][^)\]]*\d\s?(ms|[µμun]s|s)[)\]]/g;
const PICTURE_ROW = /^[#.█▓░ ]*[#█▓][#.█▓░ ]*$/;
const NUMBER = /(?<![\w.])-?\d+(?:,\d+)*(?=n?(?![\w]|\.\d))/g;

/** `parts` are those that the script solves. Undefined if the answer to `part` is not clear. */
export function answerIn(output: string, part: number, parts: number[]): string | undefined {
  const lines = linesOf(output);
  const labelled = new Set<string | undefined>();
  let hasLabels = false;
  lines.forEach((line, index) => {
    const labels = [...line.matchAll(LABEL)];
    labels.forEach((label, at) => {
      hasLabels = true;
      if ((FIRST.test(label[1] ?? label[2]!) ? 1 : 2) !== part) return;
      const rest = line.slice(label.index + label[0].length, labels[at + 1]?.index);
      labelled.add(
        /[a-z\d]/i.test(rest.replace(/answer|result|solution/gi, ''))
          ? valueAfterLabel(rest)
          : valueOn(lines[index + 1] ?? ''),
      );
    });
  });
  if (hasLabels) return labelled.size === 1 ? [...labelled][0] : undefined;

  const pair =
    lines.length === 1 ? /^\[? ?'?([\w-]+?)n?'?,? '?([\w-]+?)n?'? ?\]?$/.exec(lines[0]!) : null;
  const isPair = pair && parts.length === 2 && pair.slice(1).every((value) => /\d/.test(value));
  const said = isPair
    ? pair.slice(1)
    : lines.filter((line) => !/^\W*day\W*\d+\b/i.test(line) && valueOn(line) !== undefined);
  // If the script prints enough bare values, its sentences are only remarks.
  const bare = said.filter((line) => isBare(line));
  const values = (bare.length >= parts.length ? bare : said).map(valueOn);
  if (values.length === parts.length) return values[parts.indexOf(part)];
  // A script for part 2 often begins as a copy of part 1's, or imports it.
  return part === 2 && parts.length === 1 && values.length === 2 && values[0] !== values[1]
    ? values[1]
    : undefined;
}

/** The rows of a picture stay together, as one line. */
function linesOf(output: string): string[] {
  const lines: string[] = [];
  let isInPicture = false;
  for (const line of stripVTControlCharacters(output).replace(TIMING, '').split(/\r?\n/)) {
    const isRow = line.length > 3 && PICTURE_ROW.test(line);
    if (isRow && isInPicture) lines.push(`${lines.pop()}\n${line}`);
    else if (isRow || (/[a-z\d]/i.test(line) && !ASIDE.test(line)))
      lines.push(isRow ? line : line.trim());
    isInPicture = isRow;
  }
  return lines;
}

function isBare(line: string): boolean {
  return line.includes('\n') || /^[^\s:]+$/.test(line);
}

function valueOn(line: string): string | undefined {
  if (isBare(line)) return line.replace(/^(-?\d+)n$/, '$1');
  const numbers = line.match(NUMBER) ?? [];
  const afterColon = /^[^:]*: *(\S+)$/.exec(line)?.[1];
  return afterColon ? valueOn(afterColon) : numbers.length === 1 ? numbers[0] : undefined;
}

function valueAfterLabel(rest: string): string | undefined {
  const text = rest.replace(/^['")\]]?\s*(:|=>?|->|-(?= )|is\b)?\s*['"]?|['"]?[\s,;|}]*$/g, '');
  return valueOn(text);
}

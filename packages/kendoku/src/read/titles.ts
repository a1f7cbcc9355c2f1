// One rule for every format: the lines above a whole puzzle are its title or its header, unless one
// of them could be a clue, a given or a row.
//
// A whole puzzle below is not proof enough. A mistyped cage that holds the last row and column leaves
// a smaller square, and a given is extra to any square. So each line is judged by what it says:
//
//   Digits 1-3                      a title: a range is no clue
//   Target,Operator,Cell 1,Cell 2   a header: it names cells, but has no number for them
//   Hint: a1 is 2                   refused: a cell and a number
//   15 plsu 3 6 7 8 9               refused: a list of numbers
//
// Only a label grid can tell what one of its rows looks like, so label-grid/ adds that test.
import type { Line } from '@p/io';
import { isOperatorWord } from '../model/clues.ts';
import { isFiller } from './cage-list/parts.ts';
import { mayHoldKeenId, statedNumbers } from './lines.ts';
import { LETTERS } from './tokens.ts';

/** A longer line is data. The limit also keeps the patterns below quick. */
const MAX_TITLE_LENGTH = 2000;

/**
 * How most clues begin. That spares them the other patterns, which take longer to compile than a
 * small puzzle takes to solve.
 */
const OPENS_WITH_CLUE = anyOf(
  [
    /^([a-zA-Z][:= ]+|\d+: ?)?\d+[-+*x×/÷?]([\s:,]|$)/, // 12+ a1, or b: 12+
    /^\d+ [-+*x×/÷:] +[a-zA-Z]\d/, // 12 + a1
    /^[+x×/÷](\d+\s| \d+ [a-zA-Z]?\d)/, // x6 a1, or + 6 a1
    /^\d+ [-+*/] \d\d?[ ,]\d\d?\b/, // 12 + 0 1
    /^[a-zA-Z]+ \d+ \d,\d\b/, // add 12 0,0
    /^[[(]+\d, ?\d\)/, // (0,0) (0,1) 3+
    /^\d+:[a-z_]/, // a Keen ID
  ],
  '',
);
/** As in `a = three`. */
const LABEL_AND_WORD = /^[a-z]\s*[:=]\s*\S*$/i;

/** Numbers that belong to ordinary titles. They are taken out before a line is judged. */
const HARMLESS = [
  // A link, a version, and Markdown's bold type.
  /https?:\S+|\bv\d+(\.\d+)+|\*\*/g,
  // A date, and a time of day.
  /\b(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d){1,2})(?!\d)|(?<!\d)\d\d?(:\d\d){1,2}\b/g,
  // A size, such as 4x4.
  /\b(\d+)( ?)(?:[x×*]|by)\2\1\b/g,
  // A count, such as 5 cages.
  /\b\d+ (rows|columns|cages|cells|givens)\b/g,
  // A range from the start, such as 1-4, 1 to 4 or a1-d4. Beside other numbers it may be a cell.
  /(?<!\d[\s,;]*)\b(a1(?=\W*(to|through)?\W*[a-z]\d)|1) ?([-–]|\.\.+|to|through) ?[a-z]?([2-9]|\d\d)\b(?![\s,;]*\d)/g,
];
const YEAR = /[-/]?\b(19|20)\d\d\b(?![+*×÷])/g;

const CELL = /\b(r\d+c\d+|[a-z]{1,2}\d\d?)\b/g;
/** The other ways to point at a cell: `row 2`, `(1,2)`, `top left`, and calling something a given. */
const PLACE = anyOf(
  [
    /\b(cell|row|col|column) ?\d+/,
    /\(\d+, ?\d+\)/,
    /\b(top|bottom|upper|lower|middle|centre|center)[ -](left|right|row|column|cell|square)\b/,
    /\b(first|second|third|last|\d(st|nd|rd|th)) (row|column|cell|square)\b/,
    /\b(corner|middle|centre|center)(?= is| ?=)/,
    /\bin the (corner|middle|centre|center)\b/,
    /\bgivens?\b/,
  ],
  'g',
);
/** In a header, these stand where a cage has its clue. */
const COLUMN_NAME = /\b(target|op|operator|operation|clue|result|value|total)\b(?! ?[:=])/;
const DIGIT_IN_WORDS = /\b(one|two|three|four|five|six|seven|eight|nine)(\W*$| (in|at)\b)/;
/** As in `2 ab`, for `2 a1`. */
const GIVEN_WITH_SLIP = /^\d+ ?[a-z]{1,2}\d*$/;
const CLUE = /\d[+*×÷]|[+*×÷]\d|\d[-x/−?](\s|$)/;
/** Three numbers or more with no word between them, or a pair and a number, as in `1,2 is 3`. */
const NUMBER_LIST = /\b\d+([^\da-wyz\u00c0-\uffff]+\d+){2,}|\b\d,\d\b.*\d|\d.* \d,\d\b/;
/** As in `digits 1 2 3`. Of a range, it has only the start. */
const STATED_DIGITS =
  /\b(?:digits|numbers|values|use|range)\W+(?:(?:are|from)\W+)*(\d+(?:[ ,]+\d+\b(?! [a-z]))*)/;
/** Two letters or more, or one Chinese, Japanese or Korean character. */
const WORD = new RegExp(`[${LETTERS}]{2,}|[\u3040-\ud7ff]`, 'g');

/** Whether a line may stand above a puzzle: it is a title or a header, or it states the size. */
export function mayStandAbove(line: string): boolean {
  if (line.length > MAX_TITLE_LENGTH || OPENS_WITH_CLUE.test(line)) return false;
  if (!/\d/.test(line)) return !LABEL_AND_WORD.test(line);
  if (statedNumbers(line)) return true;
  return !mayHoldKeenId(line) && !mayBeClueOrGiven(line.toLowerCase());
}

/** Other digits than those from 1 up would make it another puzzle. */
export function statesOtherDigits(line: string): boolean {
  const digits = STATED_DIGITS.exec(line.toLowerCase())?.[1];
  return digits !== undefined && !countsFromOne(digits);
}

function mayBeClueOrGiven(line: string): boolean {
  if (statesOtherDigits(line)) return true;
  const text = HARMLESS.reduce((rest, pattern) => rest.replace(pattern, ' '), line);
  if (GIVEN_WITH_SLIP.test(text)) return true;
  const cells = text.match(CELL)?.length ?? 0;
  const hasPlace = cells > 0 || text.search(PLACE) >= 0;
  // Beside several cells, 2016 is a target and no year.
  const undated = cells > 1 ? text : text.replace(YEAR, ' ');
  const rest = undated.replace(CELL, ' ').replace(PLACE, ' ');
  const numbers = rest.match(/\d+/g)?.length ?? 0;
  if (hasPlace && (numbers > 0 || DIGIT_IN_WORDS.test(rest))) return true;

  const words = (rest.match(WORD) ?? []).filter((word) => !isFiller(word) && !isOperatorWord(word));
  if (numbers === 0) {
    // Cells with no number are the names of columns, part of a sentence, or a cage that lost its target.
    if (cells === 0 || (COLUMN_NAME.test(rest) && !/[+*×÷]/.test(rest))) return false;
    return words.length < cells;
  }
  // The numbers 1, 2, 3 alone are the digits to use, or the names of columns.
  if (numbers > 1 && countsFromOne(rest) && rest.search(WORD) >= 0 && !CLUE.test(rest))
    return false;
  if (words.length === 0 || NUMBER_LIST.test(rest)) return true;
  return CLUE.test(rest) && words.length <= numbers;
}

function anyOf(patterns: RegExp[], flags: string): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

function countsFromOne(text: string): boolean {
  const numbers = text.match(/\d+/g) ?? [];
  return numbers.every((number, at) => Number(number) === at + 1);
}

/** How many lines at the top may stand above a puzzle. */
export function countAbove(lines: Line[]): number {
  const first = lines.findIndex(({ text }) => !mayStandAbove(text));
  return first < 0 ? lines.length : first;
}

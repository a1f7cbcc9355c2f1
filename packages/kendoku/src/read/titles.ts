// One rule for every format: a line above a whole puzzle is a title if any numbers in it come with a
// word, and it has no cell, no clue and no list of numbers. Dates, sizes and ranges from 1 do not count.
//
// A whole puzzle below is no proof. A mistyped cage that holds the last row and column leaves a
// smaller square, and a given is extra to any square. So each line is judged by its shape:
//
//   Puzzle 12                       a title
//   Target,Operator,Cell 1,Cell 2   a header: its cells are the names of columns
//   al 2                            refused: a number with no word
//   a1 is even                      refused: a cell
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
const OPENS_WITH_CLUE = anyOf([
  /^([a-zA-Z][:= ]+|\d+: ?)?\d+[-+*x×/÷?]([\s:,]|$)/, // 12+ a1, or b: 12+
  /^\d+ [-+*x×/÷:] +[a-zA-Z]\d/, // 12 + a1
  /^[+x×/÷](\d+\s| \d+ [a-zA-Z]?\d)/, // x6 a1, or + 6 a1
  /^\d+ [-+*/] \d\d?[ ,]\d\d?\b/, // 12 + 0 1
  /^[a-zA-Z]+ \d+ \d,\d\b/, // add 12 0,0
  /^[[(]+\d, ?\d\)/, // (0,0) (0,1) 3+
  /^\d+:[a-z_]/, // a Keen ID
]);
/** A clue or a given that has no digit left, as in `a = three` and `al=l`. */
const LABEL_AND_WORD = /^([a-z]\s*:|\S{1,2}\s*=)\s*\S*$/i;

/** What ordinary titles have. It is taken out before a line is judged. */
const HARMLESS = [
  // A link, a version, and Markdown's bold type.
  /https?:\S+|\bv\d+(\.\d+)+|\*\*/g,
  // A date.
  /\b(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d){1,2})(?!\d)/g,
  // A time of day.
  /\bt?\d\d?(:\d\d){1,2}\b/g,
  // A year.
  /[-/]?\b(19|20)\d\d\b(?![+*×÷])/g,
  // A size, such as 4x4.
  /\b(\d+)( ?)(?:[x×*]|by)\2\1\b/g,
  // A range from 1, such as 1-4 or 1 to 4. Beside other numbers it may be a cell.
  /(?<!\d[\s,;]*)\b1 ?([-–]|\.\.+|to|through) ?([2-9]|\d\d)\b(?![\s,;]*\d)/g,
];

/** Three letters, two and a dot as in `No. 7`, or one Chinese, Japanese or Korean character. */
const WORD = new RegExp(`[${LETTERS}]{3,}|[${LETTERS}]{2}\\.|[\u3040-\ud7ff]`, 'g');
const CELL = /\b(r\d+c\d+|[a-z]{1,2}\d\d?|\d,\d|(cell|row|col|column) ?\d+)(?!\d)|\(\d+, \d+\)/g;
/** Beside a number, these point at a cell. */
const PLACE = /\b(cell|row|column|square|corner|middle|centre|center|left|right|givens?|hint)\b/;
/** A number that touches an operator, or that something is said to be. */
const CLUE = /\d[+*×÷]|[+*×÷]\d|\d[-x/−?](\s|$)|(=|\bis) *\d|\d *=/;
/** Three numbers with no two letters between them. */
const NUMBER_LIST = new RegExp(`\\d(?:(?:(?![${LETTERS}]{2})[^\\d\u3040-\ud7ff])+\\d+){2}`);
/** What a header calls its columns. */
const COLUMN_NAME =
  /\b(target|op|operator|operation|clue|result|value|total)\b(?! ?[:=])|cell ?1\W+cell ?2/;
/** As in `digits 1 2 3`. Of a range, it has only the start. */
const STATED_DIGITS =
  /\b(?:digits|numbers|values|use|range)\W+(?:(?:are|from)\W+)*(\d+(?:[ ,]+\d+\b(?! [a-z]))*)/;

/** Whether a line may stand above a puzzle: it is a title or a header, or it states the size. */
export function mayStandAbove(line: string): boolean {
  if (line.length > MAX_TITLE_LENGTH || OPENS_WITH_CLUE.test(line)) return false;
  if (!/\d/.test(line)) return !LABEL_AND_WORD.test(line);
  if (statedNumbers(line)) return true;
  return !mayHoldKeenId(line) && !statesOtherDigits(line) && isTitle(line.toLowerCase());
}

/** Other digits than those from 1 up would make it another puzzle. */
export function statesOtherDigits(line: string): boolean {
  const digits = STATED_DIGITS.exec(line.toLowerCase())?.[1];
  return digits !== undefined && !countsFromOne(digits);
}

function isTitle(line: string): boolean {
  const text = HARMLESS.reduce((rest, pattern) => rest.replace(pattern, ' '), line);
  const hasWord = text.match(WORD)?.some((word) => !isFiller(word) && !isOperatorWord(word));
  // In `Fill in 1,2,3`, the numbers are a range too.
  if (hasWord && /\b1[ ,]+2[ ,]+3\b/.test(text) && countsFromOne(text)) return !CLUE.test(text);
  if (text.search(CELL) >= 0) return isHeader(line);
  if (!/\d/.test(text)) return !LABEL_AND_WORD.test(text.trim());
  return hasWord === true && !PLACE.test(text) && !CLUE.test(text) && !NUMBER_LIST.test(text);
}

function countsFromOne(text: string): boolean {
  const numbers = text.match(/\d+/g) ?? [];
  return numbers.every((number, at) => Number(number) === at + 1);
}

/** It names columns, and has neither a target nor an operator. */
function isHeader(line: string): boolean {
  const names = line.replace(CELL, ' ').match(/[^\s,;|"]+/g) ?? [];
  const isOfClue = (name: string): boolean => /\d|[-+*/×÷]$/.test(name) || isOperatorWord(name);
  return COLUMN_NAME.test(line) && !names.some(isOfClue);
}

function anyOf(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

/** How many lines at the top may stand above a puzzle. */
export function countAbove(lines: Line[]): number {
  const first = lines.findIndex(({ text }) => !mayStandAbove(text));
  return first < 0 ? lines.length : first;
}

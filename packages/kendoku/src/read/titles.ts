// One rule for every format: a title is words, and each number in it is a date, a size, a range from 1,
// or the number of a name. A header is the names of columns, with separators. Any other line is a clue.
//
// A whole puzzle below is no proof. A mistyped cage that holds the last row and column leaves a
// smaller square, and a given is extra to any square.
//
//   Puzzle 12                       a title
//   Target,Operator,Cell 1,Cell 2   a header
//   Start with 2                    neither: "with" is no name
//   Row 1                           neither: a place is no name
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
/** A clue or a given that has no digit left, as in `a = three` and `al: l`. */
const LABEL_AND_WORD = /^([a-z]l?\s*:|\S{1,2}\s*=)\s*\S*$/i;

/** The numbers that any title may have. */
const DATES_AND_SIZES = [
  // A link, a version, and Markdown's bold type.
  /https?:\S+|\bv\d+(\.\d+)+|\*\*/gi,
  // A date.
  /\b(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d){1,2})(?!\d)/g,
  // A time of day.
  /\bt?\d\d?(:\d\d){1,2}\b/gi,
  // A year.
  /[-/]?\b(19|20)\d\d\b(?![+*×÷])/g,
  // A size, such as 4x4 or 4 rows.
  /\b(\d+)( ?)(?:[x×*]|by)\2\1\b|\b\d+ (rows|columns|cages|cells)\b/gi,
  // A range from 1, such as 1-4 or 1 to 4. Beside other numbers it may be a cell.
  /(?<!\d[\s,;]*)\b1 ?([-–]|\.\.+|to|through) ?([2-9]|\d\d)\b(?![\s,;]*\d)/gi,
];

/** Three letters or more, or two and a dot as in `No. 7`. */
const NAME = `[${LETTERS}]{3,}\\.?|[${LETTERS}]{2}\\.|No`;
/** As in `12`, `3rd` or `14 of 100`. With an operator it would be a clue. */
const NUMBER = String.raw`\d+(?:st|nd|rd|th|(?: of |/)\d+)?\b(?! ?[+*×÷=]| \.|[-/−?](?:\s|$))`;
const NAME_AND_NUMBER = new RegExp(`(?<![${LETTERS}])(${NAME})[:\\s-]{0,3}(#?)${NUMBER}`, 'g');
/** As in `3 March`, and in Chinese, Japanese or Korean. */
const NUMBER_AND_NAME = new RegExp(
  `\\b${NUMBER}\\.? ([A-Z][${LETTERS}]{2,})|\\d+([\u3040-\ud7ff])`,
  'g',
);
/** Beside a number, these point at a cell. `al` is a1 with a letter for its 1. */
const PLACE =
  /\b(cell|row|col|column|square|corner|middle|centre|center|top|bottom|left|right|givens?|hint|[a-i]l)(?![a-z])/i;
const DIGIT_IN_WORDS = /\b(one|two|three|four|five|six|seven|eight|nine)(\W*$| (in|at)\b)/i;
/** What a header calls the column of its clues, and those of its cells. */
const CLUE_COLUMN = /^(target|op|operator|operation|clue|result|value|total)\b/i;
const CELL_COLUMN = /^(cell|row|col|column|[rcxy])[ _]?\d+$/i;
/** As in `digits 1 2 3`. Of a range, it has only the start. */
const STATED_DIGITS =
  /\b(?:digits|numbers|values|use|range|fill in)\W+(?:(?:are|from)\W+)*(\d+(?:(?:[ ,]+|,? and )\d+\b(?! (?!and )[a-z]))*)/i;

/** Whether a line may stand above a puzzle: it is a title or a header, or it states the size. */
export function mayStandAbove(line: string): boolean {
  if (line.length > MAX_TITLE_LENGTH || OPENS_WITH_CLUE.test(line)) return false;
  if (!/\d/.test(line)) return isOnlyWords(line);
  if (statedNumbers(line)) return true;
  return !mayHoldKeenId(line) && !statesOtherDigits(line) && (isTitle(line) || isHeader(line));
}

/** Other digits than those from 1 up would make it another puzzle. */
export function statesOtherDigits(line: string): boolean {
  const digits = STATED_DIGITS.exec(line)?.[1]?.match(/\d+/g) ?? [];
  return digits.some((digit, at) => Number(digit) !== at + 1);
}

function isOnlyWords(text: string): boolean {
  if (/\d/.test(text) || LABEL_AND_WORD.test(text.trim())) return false;
  // Most lines that come here are rows of labels, and the first test spares them the patterns.
  return !(text.trim().includes(' ') && DIGIT_IN_WORDS.test(text) && PLACE.test(text));
}

function isTitle(line: string): boolean {
  const text = DATES_AND_SIZES.reduce((rest, pattern) => rest.replace(pattern, ' '), line);
  if (!/\d/.test(text)) return isOnlyWords(text);
  return !PLACE.test(text) && isOnlyWords(withoutNumberedNames(text.replace(STATED_DIGITS, ' ')));
}

/** A name is `puzzle`, or a word with a capital, first in its phrase, or before a `#`. */
function withoutNumberedNames(text: string): string {
  const isOfClue = (word: string): boolean => isFiller(word) || isOperatorWord(word);
  return text
    .replace(NAME_AND_NUMBER, (whole, word: string, hash: string, at: number) => {
      const isFirst = /(^|[,;:(["–-])\s*$/.test(text.slice(0, at));
      const isName = word !== word.toLowerCase() || isFirst || hash || /^(puzzle|no\.)$/.test(word);
      return isName && !isOfClue(word) ? word : whole;
    })
    .replace(NUMBER_AND_NAME, (whole, word?: string) => (word && isOfClue(word) ? whole : 'name'));
}

function isHeader(line: string): boolean {
  const fields = line.split(/[,;|\t"]| {2}/).map((field) => field.trim());
  const others = fields.filter((field) => !CELL_COLUMN.test(field));
  const isName = (field: string): boolean =>
    /^[a-z_ ]*$/i.test(field) && !isOperatorWord(field) && !DIGIT_IN_WORDS.test(field);
  const hasCells = fields.length - others.length >= 2;
  return hasCells && others.every(isName) && others.some((field) => CLUE_COLUMN.test(field));
}

function anyOf(patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

/** How many lines at the top may stand above a puzzle. */
export function countAbove(lines: Line[]): number {
  const first = lines.findIndex(({ text }) => !mayStandAbove(text));
  return first < 0 ? lines.length : first;
}

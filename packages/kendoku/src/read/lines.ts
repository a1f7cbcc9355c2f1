// What the formats share: comments, titles, and lines that state a size.
import { type Line, nonBlankLines } from '@p/io';
import { isOperatorWord } from '../model/clues.ts';

const MAX_TITLE_LENGTH = 500;
/** A run of clues, or of walls, that would be left of a Keen ID after any one slip. */
const PIECE_OF_AN_ID = /([amsd]\d+){2}|__|\d(:|%3A)[a-z\d]*_|[a-z_]\d*(,|%2C)[amsd]\d/;
const SIZE_WORDS =
  /\b(size|n|order|dimensions?|grid|board|width|height|rows|columns|cages|number of)\b/gi;

/**
 * Where a comment, a Markdown fence or a rule begins. A `#` before a digit is a number, as in `Cage #2`,
 * except at the start of a line. Even there it is one if a Keen ID follows.
 */
const NO_CONTENT =
  /^\s*#(?!\d+[:.)]?\s+\d+[a-z]*:)|\s#(?!\d)|(^|\s)\/\/|^\s*```[a-z+]*\s*$|^\s*[-=+*_~]{4,}$|^\s*(---|===)$/;
/** A cell or a digit, spoken of in words. */
const A_STATEMENT =
  /\b(givens?|digits|rows?|columns?|cells?|[a-z]\d+|r\d+c\d+)\b.*\b\d|\b\d+\b.*\b([a-z]\d+|r\d+c\d+)\b/;

const CLUE = /\d\s*[+*×÷]|[+*×÷]\s*\d|\d[x/−–?-](\s|$)/;
const START_OF_A_CAGE = /^\S?\s*\d+\s*\S?\s*([a-z]{1,2}\d|[\d\s,;]*$)/;
const LABELLED_CLUE = /^[a-z]\d*(\s*[:=]|\s+\S?\s*\d|[-/]\d)/;

export type Piece = Pick<Line, 'text' | 'offset'>;

/** The lines without comments, Markdown fences, rules and indentation, less the empty ones. */
export function* contentLines(text: string): Generator<Line, void> {
  for (const { text: whole, number, offset } of nonBlankLines(text)) {
    const comment = whole.search(NO_CONTENT);
    // Backticks around a line's content give way to spaces, so that places in it stay the same.
    const content = (comment < 0 ? whole : whole.slice(0, comment)).replaceAll('`', ' ').trimEnd();
    const trimmed = content.trimStart();
    const indent = content.length - trimmed.length;
    // A spreadsheet saves an empty row as its separators.
    if (/[^\s,;"]/.test(trimmed)) yield { text: trimmed, number, offset: offset + indent };
  }
}

export function piecesOf({ text, offset }: Piece, pattern = /[^\s,;|"'()[\]{}]+/g): Piece[] {
  return Array.from(text.matchAll(pattern), (match) => ({
    text: match[0],
    offset: offset + match.index,
  }));
}

export function mayHoldKeenId(text: string): boolean {
  return PIECE_OF_AN_ID.test(text);
}

/** Whether a line holds no clue and no puzzle. In doubt it is no title: an error is better than a guess. */
function isTitle(line: Pick<Line, 'text'>): boolean {
  if (line.text.length > MAX_TITLE_LENGTH) return false;
  // Sizes and dates are common in titles, and their signs are no operators.
  const text = simplified(line.text).replace(/\b(\d+) ?[x×] ?\1\b|\b\d+([-/.])\d+\2\d+\b/g, '');
  const numbers = text.match(/\d+/g)?.length ?? 0;
  const isCageWord = (word: string): boolean =>
    /^(cages?|.|.?.\d)$/.test(word) || isOperatorWord(word.replace(/\d/, ''));
  const isAllCage = (): boolean =>
    numbers > 3 || (numbers > 1 && (text.match(/[a-z]+\d?/g) ?? []).every(isCageWord));
  return !(
    LABELLED_CLUE.test(text) ||
    mayHoldKeenId(line.text) ||
    (numbers > 0 &&
      (CLUE.test(text) || START_OF_A_CAGE.test(text) || isAllCage() || A_STATEMENT.test(text)))
  );
}

export function isHeading(line: Pick<Line, 'text'>): boolean {
  return isTitle(line) || statedNumbers(line) !== undefined;
}

/** The numbers of a line such as `6`, `6x6`, `size = 6` or `cages: 15`. */
export function statedNumbers({ text }: Pick<Line, 'text'>): number[] | undefined {
  if (text.length > MAX_TITLE_LENGTH || !/\d[\s,;a-z]*$/i.test(text) || /[+*/]/.test(text))
    return undefined;
  const bare = text.replace(/\b(\d+)\s*[x×]\s*\1\b/i, '$1').replace(SIZE_WORDS, '');
  const hasWords = /[a-z]/i.test(text.replace(/x/i, ''));
  const shape = hasWords ? /^[\s:=,;]*([1-9]\d{0,9}([\s:=,;]+|$)){1,3}$/ : /^[1-9]\d{0,9}[,;]*$/;
  return shape.test(bare) ? bare.match(/\d+/g)!.map(Number) : undefined;
}

/**
 * The text in lower case, with `q` for each letter from outside ASCII, so that all places stay the same.
 * Patterns are matched against this, because one that knows every alphabet is slow to compile.
 */
export function simplified(text: string): string {
  if (!/[^\t -~]/.test(text)) return text.toLowerCase();
  return text.replace(/\p{L}/gu, (letter) =>
    letter < '~' ? letter.toLowerCase() : 'q'.repeat(letter.length),
  );
}

// What the formats share: comments, titles, and lines that state a size.
import { type Line, nonBlankLines } from '@p/io';
import { OPERATOR_WORDS } from '../clues.ts';

const MAX_TITLE_LENGTH = 500;
/** A run of clues, or of walls, that would be left of a Keen ID after any one slip. */
const PIECE_OF_AN_ID = /([amsd]\d+){2}|__|\d(:|%3A)[a-z\d]*_|[a-z_]\d*(,|%2C)[amsd]\d/;
const WORDS_OF_A_CAGE = new RegExp(
  String.raw`(?<!\p{L})(${OPERATOR_WORDS}|cages?|\p{L}{1,2}(?=\d)|\p{L})(?!\p{L})`,
  'gu',
);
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
  /\b(givens?|digits|rows?|columns?|cells?|[a-z]\d+|r\d+c\d+)\b.*\b\d|\b\d+\b.*\b([a-z]\d+|r\d+c\d+)\b/i;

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
  if (line.text.length > MAX_TITLE_LENGTH || mayHoldKeenId(line.text) || statedNumbers(line))
    return false;
  // Sizes and dates are common in titles, and their signs are no operators.
  const text = line.text.replace(/\b(\d+) ?[x×] ?\1\b|\b\d+([-/.])\d+\2\d+\b/giu, '');
  const hasOperator = /\d\s*[+*×÷]|[+*×÷]\s*\d|\d[x/−–?-](\s|$)/iu.test(text);
  const numbers = text.match(/\d+/g)?.length ?? 0;
  const isAllCage =
    numbers > 3 || (numbers > 1 && !/\p{L}/u.test(text.toLowerCase().replace(WORDS_OF_A_CAGE, '')));
  const beginsLikeCage = /^\S?\s*\d+\s*\S?\s*([a-z]{1,2}\d|[\d\s,;]*$)/iu.test(text);
  const beginsLikeLabelledClue = /^\p{L}\d*(\s*[:=]|\s+\S?\s*\d|[-/]\d)/u.test(text);
  return (
    !hasOperator &&
    !isAllCage &&
    !A_STATEMENT.test(text) &&
    !beginsLikeCage &&
    !beginsLikeLabelledClue
  );
}

export function isHeading(line: Pick<Line, 'text'>): boolean {
  return isTitle(line) || statedNumbers(line) !== undefined;
}

/** The numbers of a line such as `6`, `6x6`, `size = 6` or `cages: 15`. */
export function statedNumbers({ text }: Pick<Line, 'text'>): number[] | undefined {
  if (text.length > MAX_TITLE_LENGTH) return undefined;
  const bare = text.replace(/\b(\d+)\s*[x×]\s*\1\b/i, '$1').replace(SIZE_WORDS, '');
  const hasWords = /\p{L}/u.test(text.replace(/x/i, ''));
  const shape = hasWords ? /^[\s:=,;]*([1-9]\d{0,9}([\s:=,;]+|$)){1,3}$/ : /^[1-9]\d{0,9}[,;]*$/;
  return shape.test(bare) ? bare.match(/\d+/g)!.map(Number) : undefined;
}

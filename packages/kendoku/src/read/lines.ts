// What the families share: comments, and lines that state a size.
import { type Line, nonBlankLines } from '@p/io';

export interface ContentLine extends Line {
  /** The white space before it, which in a spreadsheet may stand for empty cells. */
  indent: string;
}

const MAX_SIZE_LINE_LENGTH = 500;
/** A `#` before a digit is a number, as in `Cage #2`, except at the start of a line. Even there it is one if a Keen ID follows. */
const COMMENT = /^\s*#(?!\d+[:.)]?\s+\d+[a-z]*:)|\s#(?!\d)|(^|\s)\/\/|^\s*```[a-z+]*$/;
/** A rule, also of a table, or the separators that a spreadsheet saves for an empty row. */
const NO_CONTENT = /^([-=+*_~]{4,}|---|===|[\s,;"]*|\| ?:?--[-|: ]*)$/;
/** A run of clues, or of walls, that would be left of a Keen ID after any one slip. */
const PIECE_OF_AN_ID =
  /([amsd]\d+){2}|[a-z\d]__+[a-z\d]|\d(:|%3A)[a-z\d]*_|[a-z_]\d*(,|%2C)[amsd]\d/;
const SIZE_WORDS =
  /\b(size|n|order|dimensions?|grid|board|width|height|rows|columns|cages|number of)\b/gi;
/** A year, or a puzzle's number as in `Grid 12`. */
const NO_SIZE = /^((19|20)\d\d|(grid|board) \d+)[,;]*$/i;

/** The lines without comments, Markdown fences, rules and indentation, less the empty ones. */
export function* contentLines(text: string): Generator<ContentLine, void> {
  // A pattern takes longer to compile than a small puzzle to solve, so none runs without a reason.
  const mayHaveComments = ['#', '//', '`'].some((mark) => text.includes(mark));
  for (const { text: whole, number, offset } of nonBlankLines(text)) {
    const comment = mayHaveComments ? whole.search(COMMENT) : -1;
    // Backticks give way to spaces, so that places in the line stay the same.
    const content = (comment < 0 ? whole : whole.slice(0, comment)).replaceAll('`', ' ').trimEnd();
    const trimmed = content.trimStart();
    if ('-=+*_~,;"|'.includes(trimmed.charAt(0)) && NO_CONTENT.test(trimmed)) continue;
    const indent = content.slice(0, content.length - trimmed.length);
    yield { text: trimmed, number, offset: offset + indent.length, indent };
  }
}

export function mayHoldKeenId(text: string): boolean {
  return PIECE_OF_AN_ID.test(text);
}

/** The numbers of a line such as `6`, `6x6`, `size = 6` or `cages: 15`. */
export function statedNumbers(text: string): number[] | undefined {
  if (text.length > MAX_SIZE_LINE_LENGTH || !/^[^+*/]*\d[\s,;a-z]*$/i.test(text)) return undefined;
  if (NO_SIZE.test(text)) return undefined;
  const bare = text.replace(/\b(\d+)\s*[x×]\s*\1\b/i, '$1').replace(SIZE_WORDS, '');
  const hasWords = /[a-z]/i.test(text.replace(/x/i, ''));
  const shape = hasWords ? /^[\s:=,;]*([1-9]\d{0,9}([\s:=,;]+|$)){1,3}$/ : /^[1-9]\d{0,9}[,;]*$/;
  return shape.test(bare) ? bare.match(/\d+/g)!.map(Number) : undefined;
}

// The numbers, cells and signs of a written cage. Spaces, commas, brackets and quotes only separate them.
import { inputErrorAt, quote } from '@p/io';
import { isOperatorWord } from '../../model/clues.ts';
import { indexOfLetters } from '../../model/letters.ts';
import { type Piece, simplified } from '../lines.ts';

export interface NumberToken {
  digits: string;
  offset: number;
}

/** `a1`, or one that names its row and column, such as `r1c2`. */
export type NamedCell = { offset: number } & (
  { letter: number; number: number } | { row: number; column: number }
);

export interface CageTokens {
  offset: number;
  numbers: NumberToken[];
  cells: NamedCell[];
  /** Operators, and marks that may be operators or punctuation. */
  signs: Piece[];
}

const TOKEN = /r(\d{1,9})c(\d{1,9})|([a-z]+)(\d*)|\d+|\*\*|[^\s,;|()[\]{}<>'"‘’“”`_&#]/gu;
/** Words that only say what follows. */
const FILLERS =
  /^(cages?|cells?|target|value|result|total|op|operator|operation|clue|in|at|on|and|is|of|none|null)$/i;

/** Throws where the line cannot be a cage. */
export function tokensOf(text: string, line: Piece): CageTokens {
  const tokens: CageTokens = { offset: line.offset, numbers: [], cells: [], signs: [] };
  const matches = [...simplified(line.text).matchAll(TOKEN)];
  const plainNumbers = matches.filter(([token]) => /^\d/.test(token)).length;
  for (const { 0: token, 1: row, 2: column, 3: word, 4: digits, index } of matches) {
    const [offset, written] = [line.offset + index, line.text.slice(index, index + token.length)];
    // `x1` is a cell only after the target and a gap. Otherwise it is "times" and a number.
    const isTimes =
      word === 'x' && (plainNumbers !== 1 || index === 0 || /\d/.test(line.text[index - 1]!));
    if (row) tokens.cells.push({ row: Number(row), column: Number(column), offset });
    else if (/^\d/.test(token)) tokens.numbers.push({ digits: token, offset });
    else if (!word) {
      if (!followsFiller(line.text, index)) tokens.signs.push({ text: token, offset });
    } else if (digits && word.length <= 2 && !isTimes && /^[a-z]+\d/i.test(written)) {
      tokens.cells.push({ letter: indexOfLetters(word), number: Number(digits), offset });
    } else {
      if (isOperatorWord(word)) tokens.signs.push({ text: word, offset });
      else if (!FILLERS.test(word)) {
        const expected =
          tokens.signs.length > 0 ? 'a cell such as 7 or a2' : 'an operator or a cell';
        throw inputErrorAt(text, offset, `expected ${expected}, found ${quote(written)}`);
      }
      if (digits) tokens.numbers.push({ digits, offset: offset + word.length });
    }
  }
  return tokens;
}

/** In `target: 3` and `op=+`, the mark belongs to the word. */
function followsFiller(line: string, index: number): boolean {
  const word =
    /[:=]/.test(line[index]!) && /[a-z]+$/i.exec(line.slice(Math.max(0, index - 10), index));
  return !!word && FILLERS.test(word[0]);
}

// The meaningful pieces of a written cage. All other punctuation only separates them.
import { inputErrorAt, quote } from '@p/io';
import { isOperatorWord, operatorSpelled } from '../clues.ts';
import { indexOfLetters } from '../letters.ts';
import type { Piece } from './lines.ts';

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
  operator?: { sign: string; offset: number };
}

const TOKEN = /[rR](\d{1,9})[cC](\d{1,9})|(\p{L}+)(\d*)|\d+|\*\*|[^\s,;|()[\]{}<>'"‘’“”`_&]/gu;
/** Words that only say what follows. */
const FILLERS =
  /^(cages?|cells?|target|value|result|total|op|operator|operation|clue|in|at|on|and|is|of|none|null)$/i;
/** These are also punctuation, so one is the operator only in a line that has no stronger sign. */
const WEAK_SIGNS = ['.', '=', ':', '-'];

/** Throws where the line cannot be a cage. */
export function tokensOf(text: string, line: Piece): CageTokens {
  const tokens: CageTokens = { offset: line.offset, numbers: [], cells: [] };
  const signs: { sign: string; offset: number }[] = [];
  // A name for the cage says nothing.
  const start = /^\p{L}{1,2}\s*[:=)]\s*(?=\S)/u.exec(line.text)?.[0].length ?? 0;
  const matches = [...line.text.matchAll(TOKEN)].filter(({ index }) => index >= start);
  const plainNumbers = matches.filter(([token]) => /^\d/.test(token)).length;
  for (const { 0: token, 1: row, 2: column, 3: word, 4: digits, index } of matches) {
    const offset = line.offset + index;
    // `x1` is a cell only after the target and a gap. Otherwise it is "times" and a number.
    const isTimes =
      word?.toLowerCase() === 'x' &&
      (plainNumbers !== 1 || index === 0 || /\d/.test(line.text[index - 1]!));
    if (row) tokens.cells.push({ row: Number(row), column: Number(column), offset });
    else if (/^\d/.test(token)) tokens.numbers.push({ digits: token, offset });
    else if (!word) signs.push({ sign: token, offset });
    else if (digits && word.length <= 2 && !isTimes && /^[a-z]+$/i.test(word)) {
      tokens.cells.push({ letter: indexOfLetters(word), number: Number(digits), offset });
    } else {
      if (isOperatorWord(word)) signs.push({ sign: word, offset });
      else if (!FILLERS.test(word)) {
        const expected = signs.length > 0 ? 'a cell such as 7 or a2' : 'an operator or a cell';
        throw inputErrorAt(text, offset, `expected ${expected}, found ${quote(token)}`);
      }
      if (digits) tokens.numbers.push({ digits, offset: offset + word.length });
    }
  }

  const strength = ({ sign }: { sign: string }): number => WEAK_SIGNS.indexOf(sign) + 1 || Infinity;
  const strongest = Math.max(...signs.map(strength));
  const [operator, ...others] = signs.filter((sign) => strength(sign) === strongest);
  const rival = others.find(
    ({ sign }) => operatorSpelled(sign) !== operatorSpelled(operator!.sign),
  );
  if (rival)
    throw inputErrorAt(
      text,
      rival.offset,
      `expected one operator, found ${quote(operator!.sign)} and ${quote(rival.sign)}`,
    );
  return { ...tokens, operator };
}

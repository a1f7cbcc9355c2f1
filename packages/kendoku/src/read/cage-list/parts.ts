// Sorts the tokens of a written cage into numbers, named cells and signs.
import { isOperatorWord } from '../../model/clues.ts';
import { indexOfLetters } from '../../model/letters.ts';
import { expected, type Piece, type Located } from '../refusal.ts';
import { ARROWS, type Token, tokensOf } from '../tokens.ts';

/** A cell as its two coordinates, in the order that they are written. */
export interface WrittenCell extends Located {
  first: number;
  second: number;
}

/** `a1`, whose letter counts from 0, or one that names its row and column, such as `r1c2`. */
export type NamedCell = WrittenCell & { isLettered: boolean };

export interface CageParts extends Located {
  numbers: Piece[];
  cells: NamedCell[];
  /** Operators, and marks that may be operators or punctuation. */
  signs: Token[];
}

/** Words that only say what follows. */
const FILLERS =
  /^(cages?|cells?|target|value|result|total|op|operator|operation|clue|in|at|on|and|is|of|none|null)$/i;

export function isFiller(word: string): boolean {
  return FILLERS.test(word);
}

export function cellOf(first: string, second: string, { offset }: Located): WrittenCell {
  return { first: Number(first), second: Number(second), offset };
}

/** Throws where the line cannot be a cage. */
export function splitCage(line: Piece): CageParts {
  const parts: CageParts = { offset: line.offset, numbers: [], cells: [], signs: [] };
  const tokens = tokensOf(line);
  const numberAt = (at: number): number =>
    tokens[at]?.isJoined && tokens[at].kind === 'number' ? Number(tokens[at].text) : NaN;
  const followsWord = (at: number): boolean =>
    tokens[at]!.isJoined && tokens[at - 1]!.kind === 'word';
  // In `target: 3` and `op=+`, the mark belongs to the word.
  const endsFiller = (at: number): boolean =>
    ':='.includes(tokens[at]!.text) && followsWord(at) && isFiller(tokens[at - 1]!.text);
  // `x1` is a cell only after the one target and a gap. Otherwise it is "times" and a number.
  const plainNumbers = tokens.filter(({ kind }, at) => kind === 'number' && !followsWord(at));
  const mayBeCellX = (at: number): boolean =>
    plainNumbers.length === 1 && at > 0 && !/\d/.test(tokens[at]!.before);
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    const { kind, offset } = token;
    const word = token.text.toLowerCase();
    const number = numberAt(at + 1);
    const column = word === 'r' && /^c$/i.test(tokens[at + 2]?.text ?? '') ? numberAt(at + 3) : NaN;
    const isLettered = number >= 0 && /^[a-z]{1,2}$/.test(word) && (word !== 'x' || mayBeCellX(at));
    if (kind === 'number') parts.numbers.push(token);
    else if (kind === 'sign') {
      if (!endsFiller(at) && !ARROWS.includes(word)) parts.signs.push(token);
    } else if (isLettered && column >= 0) {
      parts.cells.push({ first: number, second: column, offset, isLettered: false });
      at += 3;
    } else if (isLettered) {
      parts.cells.push({ first: indexOfLetters(word), second: number, offset, isLettered });
      at += 1;
    } else if (isOperatorWord(word)) parts.signs.push(token);
    else if (!isFiller(word))
      throw expected(parts.signs[0] ? 'a cell such as 7 or a2' : 'an operator or a cell', token);
  }
  return parts;
}

// Typed text as numbers, words and signs. Spaces, commas, brackets and quotes only separate them.
import type { Piece } from './refusal.ts';

export interface Token extends Piece {
  kind: 'number' | 'word' | 'sign';
  /** Whether it touches the token before it. */
  isJoined: boolean;
  /** The characters on either side, with a space for the edge of the line. */
  before: string;
  after: string;
}

/** The letters of most alphabets. `\p{L}` would be exact, but takes milliseconds to compile. */
export const LETTERS = 'A-Za-zÀ-ÖØ-öø-\u1fff\u3040-\ud7ff';
const TOKEN = new RegExp(
  String.raw`(\d+)|([${LETTERS}]+)|(?<!\d)[-=]>|\*\*|[^\s,;|()[\]{}<>'"‘’“”_&#]`,
  'g',
);

export const ARROWS = ['->', '=>', '→'];

export function tokensOf({ text, offset }: Piece): Token[] {
  const tokens: Token[] = [];
  let end = -1;
  for (let match; (match = TOKEN.exec(text));) {
    tokens.push({
      text: match[0],
      offset: offset + match.index,
      kind: match[1] ? 'number' : match[2] ? 'word' : 'sign',
      isJoined: match.index === end,
      before: text[match.index - 1] ?? ' ',
      after: text[(end = TOKEN.lastIndex)] ?? ' ',
    });
  }
  return tokens;
}

export function piecesOf({ text, offset }: Piece, pattern = /[^\s,;|"'()[\]{}]+/g): Piece[] {
  const pieces: Piece[] = [];
  for (let match; (match = pattern.exec(text));)
    pieces.push({ text: match[0], offset: offset + match.index });
  return pieces;
}

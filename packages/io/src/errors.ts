import { quote } from './show.ts';

/** Where an input is at fault. Lines and columns count from 1. */
export interface Place {
  line: number;
  column?: number;
  /** The text that `line` counts in. It lets the runner place a fault found in a piece of a file. */
  source?: string;
}

/** The input is at fault, not the solver. The runner shows the place and no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly line: number | undefined;
  readonly column: number | undefined;
  readonly #source: string | undefined;

  constructor(message: string, place?: Place) {
    super(message);
    this.line = place?.line;
    this.column = place ? (place.column ?? 1) : undefined;
    this.#source = place?.source;
  }

  /** The place in `whole`, of which the parser may have seen only one line or block. */
  placeIn(whole: string): Required<Omit<Place, 'source'>> | undefined {
    const { line, column = 1 } = this;
    if (line === undefined) return undefined;
    const source = this.#source ?? whole;
    const offset = offsetOfPiece(whole, source);
    if (offset < 0) return undefined;
    const start = positionAt(whole, offset);
    return { line: start.line + line - 1, column: line === 1 ? start.column + column - 1 : column };
  }
}

/** An error that points at `text[offset]`. */
export function inputErrorAt(text: string, offset: number, message: string): InputError {
  return new InputError(message, { ...positionAt(text, offset), source: text });
}

/** An error that says what should have been at `text[offset]`, and what is there. */
export function expectedAt(text: string, offset: number, expected: string): InputError {
  const found = describeCharacter(text, offset);
  return inputErrorAt(text, offset, `expected ${expected}, found ${found}`);
}

/**
 * Whether a text was decoded from a picture or another binary file. Text in a wrong encoding also
 * has zeros or bytes that could not be decoded, but no control characters.
 */
export function isBinary(text: string): boolean {
  if (!text.includes('\0') && !text.includes('\uFFFD')) return false;
  // eslint-disable-next-line no-control-regex -- they are what is looked for
  return /[\x01-\x08\x0e-\x19]|\x1a\n/.test(text);
}

/** `text[offset]` in words that make sense even where the character cannot be seen. */
export function describeCharacter(text: string, offset: number): string {
  if (isBinary(text)) return 'a picture or another binary file, which is not text';
  const code = text.codePointAt(offset);
  if (code === undefined) return text.trim() === '' ? 'an empty input' : 'the end of the input';
  const character = String.fromCodePoint(code);
  if (character === '\n' || text.startsWith('\r\n', offset)) return 'the end of the line';
  if (character === '\r') return 'a carriage return (save the file with LF or CRLF line ends)';
  if (character === '\0' || character === '\uFFFD') {
    return 'a byte that is not text (save the file as UTF-8)';
  }
  return quote(character);
}

/** Prefers a match that is whole lines, since a short line may also occur inside a longer one. */
function offsetOfPiece(whole: string, piece: string): number {
  if (piece === whole) return 0;
  const asLines = `\n${whole}\n`.indexOf(`\n${piece}\n`);
  return asLines >= 0 ? asLines : whole.indexOf(piece);
}

function positionAt(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

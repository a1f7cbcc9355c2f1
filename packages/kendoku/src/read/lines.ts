// What the line-by-line formats share: comments, a title, a line with the size, and how a clue looks.
import { inputErrorAt, type Line, nonBlankLines } from '@p/io';
import { operatorSpelled } from '../clues.ts';
import { MAX_SIZE, type Target } from '../puzzle.ts';
import { readTarget, sizeLimitMessage } from './numbers.ts';

/** Any sign counts as an operator here, so that an unknown one can be named in the message. */
export const SIGN = String.raw`(?:[xX]|[^\p{L}\p{N}\s,;=_."])`;

// Several times what the largest grid needs.
const MAX_LINES = 5000;
const MAX_LINE_LENGTH = 20_000;
const MAX_TITLE_LENGTH = 500;

/** The lines without comments, Markdown fences and indentation, less those that leaves empty. */
export function* contentLines(text: string): Generator<Line, void> {
  for (const { text: whole, number, offset } of nonBlankLines(text)) {
    const comment = whole.search(/(^|\s)(#|\/\/|```)/);
    const content = comment < 0 ? whole : whole.slice(0, comment).trimEnd();
    const trimmed = content.trimStart();
    const indent = content.length - trimmed.length;
    if (trimmed !== '') yield { text: trimmed, number, offset: offset + indent };
  }
}

/** Whether a first line holds no clue. In doubt it is no title: an error is better than a guess. */
export function isTitle(line: Line): boolean {
  if (line.text.length > MAX_TITLE_LENGTH) return false;
  // Sizes and dates are common in titles, and their signs are no operators.
  const text = line.text.replace(/\b(\d+) ?[x×] ?\1\b|\b\d+([-/.])\d+\2\d+\b/giu, '');
  const hasOperator = /\d\s*[+*×÷]|[+*×÷]\s*\d|\d[x/−–?-](\s|$)/iu.test(text);
  const beginsLikeCage = /^\S?\s*\d+\s*\S?\s*([a-z]{1,2}\d|[\d\s,;]*$)/iu.test(text);
  const beginsLikeLabelledClue = /^\p{L}\d*(\s*[:=]|\s+\S?\s*\d)/u.test(text);
  return !hasOperator && !beginsLikeCage && !beginsLikeLabelledClue;
}

/** All the lines of a cage list or a letter grid. */
export function linesOfOnePuzzle(text: string): Line[] {
  const lines: Line[] = [];
  for (const line of contentLines(text)) {
    if (lines.push(line) <= MAX_LINES && line.text.length <= MAX_LINE_LENGTH) continue;
    const limits = `${MAX_LINES} lines of ${MAX_LINE_LENGTH} characters`;
    throw inputErrorAt(text, line.offset, `the puzzle is past the limit of ${limits}`);
  }
  return lines;
}

/** The lines after the title and the size, if there are such. */
export function splitHeading(text: string, lines: Line[]): { body: Line[]; size?: number } {
  const body = lines.length > 1 && isTitle(lines[0]!) ? lines.slice(1) : lines;
  const size = statedSize(body[0]!);
  if (size === undefined || body.length === 1) return { body };
  if (size > MAX_SIZE) throw inputErrorAt(text, body[0]!.offset, sizeLimitMessage(size));
  return { body: body.slice(1), size };
}

/** `6` or `6x6` on a line of its own. */
export function statedSize({ text }: Line): number | undefined {
  const match = /^([1-9]\d{0,9})(\s*[x×]\s*\1)?$/i.exec(text);
  return match ? Number(match[1]) : undefined;
}

/** A clue as it was written. `offset` is where its digits start. */
export interface WrittenClue {
  digits: string;
  offset: number;
  sign: string | undefined;
}

/** The first entry of a cage. With no operator, one cell is a given and more are a hidden operator. */
export function clueEntry(text: string, clue: WrittenClue, cells: number): [Target, string] {
  const { digits, offset, sign = cells === 1 ? ' ' : '?' } = clue;
  return [readTarget(text, offset, offset + digits.length), operatorSpelled(sign)];
}

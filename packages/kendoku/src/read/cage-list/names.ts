// A cage's name says nothing, so it is blanked. Blanks keep the places in the line as they were.
import { isOperatorWord } from '../../model/clues.ts';
import type { Piece } from '../refusal.ts';
import { LETTERS } from '../tokens.ts';

const MARKED_NAME = /^((?:[-*+•|] +)?)(?:cage +)?([a-z]{1,2})\s*[:=).|]\s*(?=\S)/i;
const NAME = String.raw`[${LETTERS}][${LETTERS}\w -]{0,40}`;
const FIRST_COLUMN = String.raw`^[|" ]*(${NAME})"?[,;\t|]`;
const LAST_COLUMN = String.raw`[,;\t|][" ]*(${NAME})[",;|]*$`;

/** Names such as `A:` and `b)`. In `x: 6 a1 b1`, the `x` is a name only if another line clearly has one. */
export function withoutMarkedNames(lines: Piece[]): Piece[] {
  const names = lines.flatMap(({ text }) => MARKED_NAME.exec(text)?.[2] ?? []);
  if (names.every(isOperatorWord)) return lines;
  const blank = (all: string, bullet: string): string => bullet.padEnd(all.length);
  return lines.map((line) => ({ ...line, text: line.text.replace(MARKED_NAME, blank) }));
}

/** A table without a column in which each cage has a name of its own. Undefined if there is none. */
export function withoutNameColumn(lines: Piece[]): Piece[] | undefined {
  if (lines.length < 2 || !/[,;\t|]/.test(lines[0]!.text)) return undefined;
  for (const column of [FIRST_COLUMN, LAST_COLUMN]) {
    const pattern = new RegExp(column);
    const names = lines.map(({ text }) => pattern.exec(text)?.[1]?.trim() ?? '');
    if (names.includes('') || new Set(names).size < names.length) continue;
    const rest = lines.map((line) => ({
      ...line,
      text: line.text.replace(pattern, (all) => ' '.repeat(all.length)),
    }));
    // A column of `add`, `mlu` and `sub` has the operators, one of them mistyped.
    const mayBeOperators = 2 * names.filter(isOperatorWord).length >= names.length;
    const hasOtherOperators = rest.some(({ text }) => /[+*×/÷]/.test(text));
    if (mayBeOperators && !hasOtherOperators) continue;
    // Cells such as `a1 b1` are no name. One alone may be, as in a first column of C1, C2, C3.
    const mayBeCells = names.some((name) => /\b[a-z]\d/i.test(name));
    const areNumbered = names.every((name, at) => name === `${names[0]![0]}${at + 1}`);
    if (!mayBeCells || (areNumbered && column === FIRST_COLUMN)) return rest;
  }
  return undefined;
}
